#include "matchers/facts/CallFacts.h"

#include "matchers/ast/LostUses.h"
#include "matchers/calls/Condition.h"
#include "matchers/facts/ValueFacts.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace paddle_tidy {

using Nodes = llvm::SmallVector<const Expr *, 2>;

/// The operands of \p Node, if its operator is \p Operator.
static Nodes operandsOf(const Expr &Node, StringRef Operator) {
  if (Operator == "and" || Operator == "or")
    Operator = Operator == "and" ? "&&" : "||";
  if (const auto *Binary = dyn_cast<BinaryOperator>(&Node))
    if (Binary->getOpcodeStr() == Operator)
      return {Binary->getLHS(), Binary->getRHS()};
  if (const auto *Unary = dyn_cast<UnaryOperator>(&Node))
    if (UnaryOperator::getOpcodeStr(Unary->getOpcode()) == Operator)
      return {Unary->getSubExpr()};
  if (const auto *Call = dyn_cast<CXXOperatorCallExpr>(&Node))
    if (getOperatorSpelling(Call->getOperator()) == Operator)
      return Nodes(Call->arguments());
  if (const auto *Rewritten = dyn_cast<CXXRewrittenBinaryOperator>(&Node))
    if (Rewritten->getOpcodeStr() == Operator)
      return {Rewritten->getLHS(), Rewritten->getRHS()};
  return {};
}

static constexpr unsigned DeepestMacro = 8;

static bool mayExpandToComma(const IdentifierInfo *Name,
                             const Preprocessor &Macros, unsigned DepthLeft) {
  const MacroInfo *Macro = Name ? Macros.getMacroInfo(Name) : nullptr;
  if (!Macro || DepthLeft == 0)
    return Macro != nullptr;
  int Depth = 0;
  return llvm::any_of(Macro->tokens(), [&](const clang::Token &Part) {
    Depth += Part.is(tok::l_paren) - Part.is(tok::r_paren);
    const IdentifierInfo *Inner = Part.getIdentifierInfo();
    const bool IsPack = Macro->isVariadic() && Inner == Macro->params().back();
    return Depth == 0 &&
           (Part.is(tok::comma) || IsPack ||
            (Inner != Name && mayExpandToComma(Inner, Macros, DepthLeft - 1)));
  });
}

namespace {

class FactAdder {
public:
  FactAdder(const WrittenFile &File, const Parse &Parsed,
            const Expansions &Found, BuildVariants &Builds,
            ValueDescriber &Describer, const FunctionDecl *Function,
            Call &Check)
      : Builds(Builds), Describer(Describer), File(File), Source(File.Source),
        Parsed(Parsed), Sources(Parsed.Context.getSourceManager()),
        Found(Found), Function(Function), Check(Check) {}

  void addToArguments() {
    if (auto *Test = Check.as<ConditionCall>()) {
      for (Term &Operand : Test->Operands) {
        addToArgument(Operand);
        Test->ExpandsToComma |= expandsToComma(Operand.Range);
      }
      if (Test->Ends)
        addToArgument(Test->Ends->Subject);
      if (Test->Stored)
        addToArgument(*Test->Stored);
    }
    addToArgument(Check.Error.Format);
    for (Term &Value : Check.Error.Values) {
      addToArgument(Value);
      Check.HasListMacro |= expandsToComma(Value.Range);
    }
  }

private:
  void addToArgument(Term &Argument) {
    const auto Entry = Found.Of.find(&Argument);
    const bool Varies = Source.anyOf(Argument.Range, [&](unsigned I) {
      return Source.isName(I) &&
             Builds.macroVaries(Source.spelling(I),
                                Source.bytes(Check.Range).Begin);
    });
    if (Entry != Found.Of.end() && !Varies && coversEveryUse(Entry->second))
      add(Argument, Entry->second);
    if (Function && !Varies)
      addToLostNames(Argument);
  }

  void addToLostNames(Term &Written) {
    for (Term &Part : Written.Parts)
      addToLostNames(Part);
    if (Written.Range.size() == 1 && Written.is(ValueKind::Unknown))
      if (const Expr *Use =
              restoreUse(Written.Range.Begin, *Function, File, Parsed))
        add(Written, Use);
  }

  bool coversEveryUse(llvm::ArrayRef<const Expr *> Values) const {
    if (!Check.InDefine)
      return true;
    llvm::SmallDenseSet<SourceLocation> Uses;
    for (const Expr *Value : Values)
      Uses.insert(Sources.getExpansionLoc(Value->getBeginLoc()));
    return File.seesAllUsesOf(*Check.InDefine) &&
           Uses.size() >= File.usesOf(*Check.InDefine).size();
  }

  /// Whether the operator of \p Node is the very token that was written, not
  /// one that a macro among its operands supplied.
  bool isWrittenOperator(const Expr &Node, unsigned Operator) const {
    const auto Offset =
        offsetInFile(Sources.getSpellingLoc(Node.getExprLoc()), Parsed);
    return Offset == Source[Operator].Bytes.Begin;
  }

  /// The nodes for the parts of \p Written; none if \p Node is built otherwise.
  Nodes partsOf(const Term &Written, const Expr &Node) const {
    if (Written.is(Term::Form::Parentheses))
      return {&Node};
    Nodes Parts;
    if (const auto *Failed = dyn_cast<RecoveryExpr>(&Node))
      Parts = Nodes(Failed->subExpressions());
    else if (const auto *Cast = dyn_cast<ExplicitCastExpr>(&Node))
      Parts.assign(Written.is(Term::Form::Cast), Cast->getSubExprAsWritten());
    else if (Written.What >= Term::Form::Arithmetic &&
             isWrittenOperator(Node, Written.Operator))
      Parts = operandsOf(Node, Source.spelling(Written.Operator));
    for (const Expr *&Part : Parts)
      Part = Part->IgnoreUnlessSpelledInSource();
    return Parts;
  }

  void add(Term &Written, llvm::ArrayRef<const Expr *> Values) {
    if (Written.Facts.Constant)
      return;
    const auto Varies = [&](const Decl &Declared) {
      return Builds.varies(Declared, Source.bytes(Check.Range).Begin);
    };
    std::vector<Nodes> ByPart(Written.Parts.size());
    for (const auto &[Index, Value] : llvm::enumerate(Values)) {
      ValueFacts Facts = factsOf(*Value, Parsed.Context, Varies);
      const Nodes Parts = partsOf(Written, *Value);
      if (Parts.size() != Written.Parts.size()) {
        Written.What = Term::Form::Leaf;
        Written.Parts.clear();
      }
      for (size_t I = 0; I < Written.Parts.size(); ++I)
        ByPart[I].push_back(Parts[I]);
      Facts.Separable =
          Written.is(Term::Form::Comparison) &&
          isSeparable(*Value, *Parts[0], *Parts[1], Parsed.Context);
      if (const auto *Own = Check.as<CheckCall>();
          Own && Own->Kind == Macro::Enforce && !Own->is<StreamCall>() &&
          &Written == &Own->Operands.front().withoutParentheses())
        // An inactive branch may overload it too.
        Facts.MayBeStatus |= hasErrorTest(*Value, Parsed.Context) ||
                             (Facts.Kind != ValueKind::Bool &&
                              Facts.Kind != ValueKind::Unknown &&
                              Source.text().contains(" is_error("));
      if (Index == 0)
        Written.Facts = std::move(Facts);
      else
        Written.Facts.intersect(Facts);
    }
    if (Written.Range.Begin < Check.Error.Range.Begin && !Written.isLogical())
      Describer.add(Written.Facts, *Values.front(), Check, Varies);
    for (size_t I = 0; I < Written.Parts.size(); ++I) {
      add(Written.Parts[I], ByPart[I]);
      Written.Facts.Separable &= !Written.Parts[I].is(ValueKind::Unknown);
    }
  }

  bool expandsToComma(Span Operand) const {
    return Source.anyOutsideParentheses(Operand, [&](unsigned I) {
      return Source.isName(I) &&
             mayExpandToComma(
                 Parsed.Macros.getIdentifierInfo(Source.spelling(I)),
                 Parsed.Macros, DeepestMacro);
    });
  }

  BuildVariants &Builds;
  ValueDescriber &Describer;
  const WrittenFile &File;
  const Tokens &Source;
  const Parse &Parsed;
  const SourceManager &Sources;
  const Expansions &Found;
  /// Null if it was not parsed, or the call stands in a macro.
  const FunctionDecl *Function;
  Call &Check;
};

} // namespace

/// Macros can open namespaces that the text does not show.
static std::vector<std::string> scopePathOf(const FunctionDecl &Function) {
  std::vector<std::string> Path;
  for (const DeclContext *In = Function.getParent(); In; In = In->getParent())
    if (const auto *Named = dyn_cast<NamedDecl>(In))
      if (Named->getIdentifier())
        Path.emplace(Path.begin(), Named->getName());
  return Path;
}

void FactFinder::addTo(Site &Place) {
  const Scope *Outer = File.Nesting.function(Place.Range.Begin);
  const FunctionDecl *Function =
      Outer && !Place.InDefine
          ? Found.functionNamedIn(File.Source.bytes(Outer->Head))
          : nullptr;
  llvm::SmallVector<const FunctionDecl *> Around{Function};
  if (auto *Written = Place.as<Call>()) {
    FactAdder(File, Parsed, Found, Builds, Describer, Function, *Written)
        .addToArguments();
    for (const Term &Operand : Written->operands())
      llvm::append_range(Around, Found.Within.lookup(&Operand));
  }
  if (auto *Check = Place.as<CheckCall>();
      Check && checksCudaStatus(File.Source, *Check)) {
    const Term &Tested = Check->Operands.front().withoutParentheses();
    Check->CallsOwnFunction =
        Tested.is(ValueKind::Unknown) &&
        declaresPlainFunction(
            File.Source.spelling(calleeOf(File.Source, Tested.Range)),
            Parsed.Context);
  }
  if (auto *Library = Place.as<StatusCall>())
    Library->IsForeign =
        declaresOnlyVoid(File.Source.spelling(Library->Callee), Parsed.Context);
  if (Function)
    Place.ScopePath = scopePathOf(*Function);
  if (Place.is<StreamCall>())
    return;
  if (llvm::any_of(Around,
                   [&](const FunctionDecl *Each) {
                     return Each && Device.isDeviceFunction(*Each);
                   }) ||
      llvm::any_of(File.placesOf(Place),
                   [&](unsigned At) { return Device.isMarkedAt(At); }))
    Place.RunsOn = Processor::Device;
}

} // namespace paddle_tidy
