#include "matchers/ast/LostUses.h"

#include "matchers/ast/Expansions.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Lex/Preprocessor.h"

namespace paddle_tidy {

using namespace clang;

namespace {
/// Finds the last declaration of a name whose scope holds an offset.
class LocalFinder {
public:
  LocalFinder(StringRef Name, unsigned Use, const Parse &Parsed)
      : Name(Name), Use(Use), Parsed(Parsed) {}

  void search(const FunctionDecl &Function) {
    for (const ParmVarDecl *Parameter : Function.parameters())
      offer(Parameter);
    if (const Stmt *Body = Function.getBody())
      search(*Body);
  }

  const VarDecl *Found = nullptr;

private:
  void offer(const Decl *Declared) {
    const auto *Variable = dyn_cast<VarDecl>(Declared);
    if (Variable && Variable->getIdentifier() && Variable->getName() == Name)
      Found = Variable;
  }

  void search(const Stmt &Outer) {
    if (const auto *Lambda = dyn_cast<LambdaExpr>(&Outer))
      return search(*Lambda->getCallOperator());
    for (const Stmt *Part : Outer.children()) {
      const auto Begin =
          Part ? offsetInFile(Part->getBeginLoc(), Parsed) : std::nullopt;
      if (!Begin || *Begin > Use)
        continue;
      const SourceLocation Last = Parsed.Context.getSourceManager()
                                      .getExpansionRange(Part->getEndLoc())
                                      .getEnd();
      if (offsetInFile(Last, Parsed).value_or(0) >= Use)
        search(*Part);
      else if (const auto *Declarations = dyn_cast<DeclStmt>(Part))
        for (const Decl *Declared : Declarations->decls())
          offer(Declared);
    }
  }

  StringRef Name;
  unsigned Use;
  const Parse &Parsed;
};
} // namespace

const Expr *restoreUse(unsigned Name, const FunctionDecl &Function,
                       const WrittenFile &File, const Parse &Parsed) {
  const Tokens &Source = File.Source;
  const StringRef Word = Source.spelling(Name);
  if (!Source.isName(Name) || File.Preprocessing.find(Word) ||
      Parsed.Macros.isMacroDefined(Word))
    return nullptr;
  const unsigned Use = Source[Name].Bytes.Begin;
  LocalFinder Locals(Word, Use, Parsed);
  Locals.search(Function);
  const VarDecl *Variable = Locals.Found;
  if (!Variable || !Variable->getLocation().isFileID())
    return nullptr;
  const unsigned Offset =
      offsetInFile(Variable->getLocation(), Parsed).value_or(Use);
  const unsigned Declared = Source.firstAfter(Offset) - 1;
  if (Declared >= Name || !File.isBuiltWith(Declared, Name) ||
      File.mayRedeclare(Word, {Declared + 1, Name}))
    return nullptr;
  return DeclRefExpr::Create(
      Parsed.Context, {}, {}, const_cast<VarDecl *>(Variable), false,
      Variable->getLocation().getLocWithOffset(static_cast<int>(Use - Offset)),
      Variable->getType().getNonReferenceType(), VK_LValue);
}

} // namespace paddle_tidy
