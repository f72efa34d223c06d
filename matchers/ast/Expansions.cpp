#include "matchers/ast/Expansions.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace paddle_tidy {

std::optional<unsigned> offsetInFile(SourceLocation Location,
                                     const Parse &Parsed) {
  const SourceManager &Sources = Parsed.Context.getSourceManager();
  const auto [File, Offset] = Sources.getDecomposedExpansionLoc(Location);
  if (File.isInvalid() || Sources.getFileEntryForID(File) != Parsed.File)
    return std::nullopt;
  return Offset;
}

Span tokensOf(const Stmt &Node, const WrittenFile &File, const Parse &Parsed) {
  const CharSourceRange Spelled = Lexer::makeFileCharRange(
      CharSourceRange::getTokenRange(Node.getSourceRange()),
      Parsed.Context.getSourceManager(), Parsed.Context.getLangOpts());
  const std::optional<unsigned> Begin =
      offsetInFile(Spelled.getBegin(), Parsed);
  const std::optional<unsigned> End = offsetInFile(Spelled.getEnd(), Parsed);
  if (!Begin || !End)
    return {};
  return {File.Source.firstAfter(*Begin) - 1, File.Source.firstAfter(*End - 1)};
}

namespace {

class ExpansionFinder {
public:
  ExpansionFinder(const WrittenFile &File, const Parse &Parsed,
                  Expansions &Found)
      : Source(File.Source), Parsed(Parsed),
        Sources(Parsed.Context.getSourceManager()), Found(Found) {
    if (Parsed.File)
      Start = Sources.getLocForStartOfFile(Sources.translateFile(Parsed.File));
    for (SourceLocation At = Start; At.isValid();
         At = Sources.getIncludeLoc(Includers.back()))
      Includers.push_back(Sources.getFileID(At));
    for (const Call &Check : File.calls()) {
      // A guard needs its bound, even where that is a literal.
      for (const Term &Operand : Check.operands())
        Wanted[Source[Operand.Range.Begin].Bytes.Begin] = &Operand;
      const auto *Test = Check.as<CheckCall>();
      if (Test && Test->Ends)
        want(Test->Ends->Subject);
      if (Test && Test->Stored)
        want(*Test->Stored);
      want(Check.Error.Format);
      for (const Term &Value : Check.Error.Values)
        want(Value);
    }
  }

  void search(const DeclContext &Outer) {
    for (const Decl *Inner : Outer.decls()) {
      const SourceLocation At = Inner->getLocation();
      const bool MayBeOurs = Start.isValid() && !(At < Start);
      if (!isa<NamespaceDecl, LinkageSpecDecl>(Inner)) {
        if (MayBeOurs && offsetInFile(At, Parsed))
          visit(Inner);
      } else if (MayBeOurs ||
                 llvm::is_contained(Includers, Sources.getFileID(At))) {
        search(*cast<DeclContext>(Inner));
      }
    }
  }

private:
  using Offsets = llvm::SmallVector<unsigned, 4>;

  void want(const Term &Written) {
    if (!Written.Range.empty() && !Written.Facts.Constant)
      Wanted[Source[Written.Range.Begin].Bytes.Begin] = &Written;
  }

  void visit(const Decl *Declared) {
    if (!Declared || Declared->isImplicit())
      return;
    if (const auto *Template = dyn_cast<TemplateDecl>(Declared)) {
      visit(Template->getTemplatedDecl());
    } else if (const auto *Friend = dyn_cast<FriendDecl>(Declared)) {
      visit(Friend->getFriendDecl());
    } else if (const auto *Function = dyn_cast<FunctionDecl>(Declared)) {
      if (const auto Offset = offsetInFile(Function->getLocation(), Parsed))
        Found.Functions.emplace_back(*Offset, Function);
      Enclosing.push_back(Function);
      if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Function))
        for (const CXXCtorInitializer *Initializer : Constructor->inits())
          visit(Initializer->getInit());
      if (Function->doesThisDeclarationHaveABody())
        visit(Function->getBody());
      Enclosing.pop_back();
    } else if (const auto *Variable = dyn_cast<VarDecl>(Declared)) {
      visit(Variable->getInit());
    } else if (const auto *Field = dyn_cast<FieldDecl>(Declared)) {
      visit(Field->getInClassInitializer());
    } else if (const auto *Class = dyn_cast<CXXRecordDecl>(Declared)) {
      if (!isTemplateInstantiation(Class->getTemplateSpecializationKind()))
        for (const Decl *Member : Class->decls())
          visit(Member);
    }
  }

  void visit(const Stmt *Node) {
    if (!Node)
      return;
    if (const auto *Declarations = dyn_cast<DeclStmt>(Node)) {
      for (const Decl *Declared : Declarations->decls())
        visit(Declared);
      return;
    }
    if (const auto *Block = dyn_cast<CompoundStmt>(Node);
        Block && Block->getLBracLoc().isFileID())
      for (const Stmt *Each : Block->body())
        Found.Statements.insert(
            offsetInFile(Each->getBeginLoc(), Parsed).value_or(0));
    const auto *Value = dyn_cast<Expr>(Node);
    const Term *Written = Value ? writtenAs(*Value) : nullptr;
    if (Written) {
      Found.Of[Written].push_back(Value->IgnoreUnlessSpelledInSource());
      llvm::append_range(Found.Within[Written], Enclosing);
      Entered.push_back(Written);
    }
    const auto *Lambda = dyn_cast<LambdaExpr>(Node);
    if (Lambda)
      Enclosing.push_back(Lambda->getCallOperator());
    for (const Stmt *Child : Node->children())
      visit(Child);
    if (Lambda)
      Enclosing.pop_back();
    if (Written)
      Entered.pop_back();
  }

  /// The argument that spells exactly \p Value. The outermost node wins.
  const Term *writtenAs(const Expr &Value) {
    if (const SourceLocation At = Value.getBeginLoc();
        std::exchange(Traced, At) != At) {
      Begins.clear();
      trace(At, /*AtEnd=*/false, Begins);
    }
    for (const unsigned Begin : Begins) {
      const Term *Candidate = Wanted.lookup(Begin);
      if (!Candidate || llvm::is_contained(Entered, Candidate))
        continue;
      Offsets Ends;
      trace(Value.getEndLoc(), /*AtEnd=*/true, Ends);
      if (llvm::is_contained(Ends, Source[Candidate->Range.last()].Bytes.Begin))
        return Candidate;
    }
    return nullptr;
  }

  /// Collects each token of our file that the token at \p Location stands for:
  /// its spelling, the parameters it replaced and the macros it came from.
  void trace(SourceLocation Location, bool AtEnd, Offsets &Result) const {
    if (Location.isInvalid())
      return;
    if (Location.isFileID()) {
      if (const auto Offset = offsetInFile(Location, Parsed))
        Result.push_back(*Offset);
      return;
    }
    trace(Sources.getImmediateSpellingLoc(Location), AtEnd, Result);
    const CharSourceRange Use = Sources.getImmediateExpansionRange(Location);
    trace(AtEnd ? Use.getEnd() : Use.getBegin(), AtEnd, Result);
  }

  const Tokens &Source;
  const Parse &Parsed;
  const SourceManager &Sources;
  Expansions &Found;
  /// Locations are handed out in order, so none of the file's comes before it.
  SourceLocation Start;
  /// A namespace in one of these may enclose the file.
  llvm::SmallVector<FileID> Includers;
  llvm::DenseMap<unsigned, const Term *> Wanted;
  llvm::SmallVector<const Term *> Entered;
  /// The last beginning and its trace, which nested nodes often share.
  SourceLocation Traced;
  Offsets Begins;
  llvm::SmallVector<const FunctionDecl *> Enclosing;
};

} // namespace

Expansions::Expansions(const WrittenFile &File, const Parse &Parsed) {
  ExpansionFinder(File, Parsed, *this)
      .search(*Parsed.Context.getTranslationUnitDecl());
  llvm::sort(Functions, llvm::less_first());
}

bool Expansions::hasAllOf(const WrittenFile &File,
                          const Scope &Function) const {
  return functionNamedIn(File.Source.bytes(Function.Head)) &&
         llvm::none_of(File.Preprocessing.branches(), [&](const Branch &Arm) {
           const auto Next = Statements.lower_bound(Arm.Bytes.Begin);
           return File.bytesOf(Function).contains(Arm.Bytes.Begin) &&
                  File.Source.slice(Arm.Bytes).contains(';') &&
                  (Next == Statements.end() || *Next >= Arm.Bytes.End);
         });
}

const FunctionDecl *Expansions::functionNamedIn(ByteRange Head) const {
  // The head may begin with macros that define functions of their own.
  const auto After = llvm::partition_point(
      Functions, [&](const auto &Each) { return Each.first < Head.End; });
  return After != Functions.begin() && Head.contains(After[-1].first)
             ? After[-1].second
             : nullptr;
}

} // namespace paddle_tidy
