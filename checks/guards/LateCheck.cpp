#include "checks/engine/CodeCheck.h"
#include "checks/engine/Registry.h"
#include "checks/guards/Guarding.h"
#include "matchers/ast/PaddleMatchers.h"
#include "matchers/ast/Purity.h"
#include "matchers/calls/Condition.h"
#include "matchers/calls/Derivation.h"
#include "matchers/flow/Reach.h"
#include <fmt/format.h>

namespace paddle_tidy {

using namespace ast;

/// Whether a part of the variable at \p I is taken, or it may be a divisor.
static bool mayBeReliedOn(const Tokens &Source, unsigned I) {
  return llvm::is_contained({".", "->", "["}, Source.spelling(I + 1)) ||
         llvm::is_contained({"*", "/", "%", "/=", "%="},
                            Source.spelling(I - 1));
}

/// Whether the text before \p Check uses a variable in the way that it guards.
/// That only decides which functions are parsed.
static bool mayComeLate(const WrittenFile &File, const CheckCall &Check,
                        unsigned First) {
  const Tokens &Source = File.Source;
  const Span Condition = conditionOf(Check);
  const auto Has = [&](std::initializer_list<StringRef> Any) {
    return Source.anyOf(Condition, [&](unsigned I) {
      return llvm::is_contained(Any, Source.spelling(I));
    });
  };
  if (Has({"INT_MAX", "INT32_MAX", "UINT32_MAX", "UINT_MAX", "numeric_limits"}))
    return true;
  const bool TestsNull = Check.Kind == Macro::NotNull ||
                         Has({"nullptr", "NULL"}) || Condition.size() == 1;
  const bool TestsZero = Has({"0", "1", "0UL", "0U", "1UL"});
  for (unsigned At = Condition.Begin; At < Condition.End; ++At) {
    if (!isVariableAt(Source, At))
      continue;
    // `x.dims().size()` guards `x.dims()[1]`.
    unsigned End = At + 1;
    while ((Source.is(End, tok::period) || Source.is(End, tok::arrow)) &&
           !Source.is(End + 1, "size") && !Source.is(End + 1, "empty"))
      End = Source.is(End + 2, tok::l_paren)
                ? Source.skip(End + 2, Condition.End)
                : End + 2;
    const bool TestsSize =
        Source.is(End + 1, "size") || Source.is(End + 1, "empty");
    const Span Value{At, End};
    for (const unsigned I : File.mentionsOf(
             Source.spelling(At), {First, Check.Range.Begin}, mayBeReliedOn)) {
      if (!Source.sameSpelling({I, I + Value.size()}, Value))
        continue;
      const unsigned After = I + Value.size();
      if (TestsSize &&
          (Source.is(After + 1, "size") || Source.is(After + 1, "empty")))
        break;
      if ((TestsSize &&
           (Source.is(After, tok::l_square) || Source.is(After + 1, "front") ||
            Source.is(After + 1, "back"))) ||
          (TestsNull &&
           (Source.is(After, tok::arrow) ||
            (Source.is(I - 1, tok::star) && !Source.isName(I - 2) &&
             !Source.is(I - 2, tok::greater)))) ||
          (TestsZero && !TestsSize &&
           llvm::is_contained({"/", "%", "/=", "%="}, Source.spelling(I - 1))))
        return true;
    }
  }
  return false;
}

/// Why \p Check could mean something else before the statement \p Use, or
/// nothing.
static std::string whyNotEarlier(CodeContext &Code, const CheckCall &Check,
                                 const Stmt &Use) {
  const Tokens &Source = Code.File.Source;
  const FlowGraph &Flow = Code.Known.flow();
  const unsigned Begin = Source.bytes(Check.Range).Begin;
  std::vector<const Stmt *> Crossed = statementsFrom(Flow, Use, Begin);
  const auto Own = llvm::find_if(
      Crossed, [&](const Stmt *Each) { return Flow.offsetOf(*Each) == Begin; });
  const unsigned First = Source.firstAfter(Flow.offsetOf(Use)) - 1;
  if (Own == Crossed.end() || !Source.is(Check.Range.End, tok::semi) ||
      !Code.File.isBuiltWith(Check.Range.Begin, First) ||
      !Code.File.isBuiltWith(First, Check.Range.Begin))
    return "the check does not run whenever the use does";
  // Any call may change what a pointer, a member or a global holds.
  const bool ReadsShared = holdsPart(**Own, [&](const Stmt &Part) {
    const auto *Member = dyn_cast<MemberExpr>(&Part);
    const auto *Name = dyn_cast<DeclRefExpr>(&Part);
    const auto *Variable = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
    return Source.bytes(conditionOf(Check)).contains(Flow.offsetOf(Part)) &&
           ((Member && Member->isArrow()) || isa<CXXThisExpr>(Part) ||
            (Variable && Variable->hasGlobalStorage() &&
             !Variable->getType().isConstQualified()));
  });
  for (const Stmt *Each : llvm::make_range(Crossed.begin(), Own)) {
    for (const ValueDecl *Set : variablesSetBy(Flow, *Each))
      if (Set->getIdentifier() && Source.anyOf(Check.Range, [&](unsigned I) {
            return Source.is(I, Set->getName()) && isVariableAt(Source, I);
          }))
        return "the check needs '" + Set->getNameAsString() +
               "', which is set after the use";
    if (ReadsShared && holdsPart(*Each, [&](const Stmt &Part) {
          return isa<Expr>(Part) && !isPureStep(Part, Code.Parsed.Context);
        }))
      return "the code in between may change what the check reads";
  }
  return "";
}

/// Puts \p Check before the statement that uses \p Value.
static Fix moveUp(CodeContext &Code, const CheckCall &Check, const Expr &Value,
                  const Site &Place) {
  const Tokens &Source = Code.File.Source;
  const Stmt *Use = statementReaching(Code.Known.flow(), Value);
  if (!Use)
    return Fix::withheld("a check cannot stand just before this use");
  if (const std::string Why = whyNotEarlier(Code, Check, *Use); !Why.empty())
    return Fix::withheld(Why);
  const ByteRange Call = Source.bytes(Check.Range);
  const StringRef Text = Source.text();
  const auto LineStart =
      static_cast<unsigned>(Text.rfind('\n', Call.Begin) + 1);
  const auto LineEnd = static_cast<unsigned>(
      std::min(Text.find('\n', Call.End), Text.size() - 1) + 1);
  if (Source.hasComment({LineStart, LineEnd}) ||
      !Source[Check.Range.Begin].StartsLine ||
      !Source[Check.Range.End + 1].StartsLine)
    return Fix::withheld("a comment or other code shares the check's lines");
  const Fix Inserted =
      guardUse(Code, Value, Place, Source.oneLine(Check.Range),
               "the check now runs before the code that it followed");
  return Inserted ? Fix::unsafe(
                        {Inserted.edits().front(), {{LineStart, LineEnd}, ""}},
                        Inserted.reason())
                        .withRecheck()
                  : Inserted;
}

namespace {
class LateCheck : public CodeCheck {
public:
  using CodeCheck::CodeCheck;

  /// A caller may have made sure of the value.
  Level highest() const override { return Level::Warning; }

  bool mayConcern(StringRef Text) const override {
    return holdsAny(Text, {"PADDLE_ENFORCE", "PD_CHECK"});
  }

  bool isWorthParsing(const WrittenFile &File,
                      const Scope &Function) const override {
    return llvm::any_of(File.checksIn(bodyOf(File.Source, Function)),
                        [&](const CheckCall *Check) {
                          return mayComeLate(File, *Check, Function.Head.End);
                        });
  }

  void registerMatchers(MatchFinder *Finder) override {
    const auto Pointer = expr().bind("pointer");
    Finder->addMatcher(dereferenceOf(Pointer), this);
    Finder->addMatcher(cxxOperatorCallExpr(hasOverloadedOperatorName("->"),
                                           hasArgument(0, Pointer)),
                       this);
    Finder->addMatcher(divisionBy(expr().bind("divisor")), this);
    Finder->addMatcher(subscript(), this);
    Finder->addMatcher(
        cxxMemberCallExpr(callee(cxxMethodDecl(hasAnyName("front", "back"),
                                               ofClass(sequence()))),
                          on(expr().bind("list"))),
        this);
    Finder->addMatcher(
        varDecl(hasType(isInteger()), hasInitializer(expr().bind("wide")))
            .bind("narrow"),
        this);
  }

  void check(const MatchFinder::MatchResult &Result) override {
    const auto Node = [&](StringRef Id) {
      return Result.Nodes.getNodeAs<Expr>(Id);
    };
    if (const auto *Narrow = Result.Nodes.getNodeAs<VarDecl>("narrow"))
      return checkNarrowed(*Narrow, *Node("wide"));
    if (const Expr *List = Node("list"))
      return checkList(*List, Node("index"));
    const Expr &Value = *(Node("pointer") ? Node("pointer") : Node("divisor"));
    reportLate(lateCheckAgainstZero(code(), Value), Value,
               Node("pointer") ? "is dereferenced" : "is a divisor");
  }

private:
  void reportLate(const CheckCall *Check, const Expr &Value, StringRef Act) {
    if (const Expression *Place = Check ? code().locate(Value, Value) : nullptr)
      report(*Check, {Level::Warning,
                      fmt::format("the check comes too late: '{}' {} before it",
                                  code().codeOf(Value), Act.str()),
                      Place->Range.Begin, moveUp(code(), *Check, Value, *Place),
                      "the use is here"});
  }

  void checkList(const Expr &List, const Expr *Index) {
    const ASTContext &Context = code().Parsed.Context;
    const std::optional<int64_t> Position =
        Index ? constantOf(Index, Context) : 0;
    Guards &Known = code().Known;
    const auto Measures = [&](const Guard &Test,
                              const Expr &Subject) -> StringRef {
      const auto *Method = dyn_cast<CXXMemberCallExpr>(Test.Value);
      return Method && Method->getImplicitObjectArgument() &&
                     Known.isSame(*Method->getImplicitObjectArgument(), Subject)
                 ? WrittenCall(*Method).Name
                 : "";
    };
    const auto HasPosition = [&](const Guard &Test, const Expr &Subject) {
      if (Measures(Test, Subject) == "empty")
        return Position == 0 && !Test.Bound && Test.Kind == Relation::Equal;
      const std::optional<int64_t> Size = constantOf(Test.Bound, Context);
      // A branch that asks for more than this use needs is guarding its own
      // uses.
      const Span Place = code().spanOf(List);
      const Span Tested = code().spanOf(*Test.Value);
      const bool IsInBranch =
          !Place.empty() && !Tested.empty() &&
          !llvm::is_contained(code().File.Nesting.around(Place.Begin),
                              code().File.Nesting.around(Tested.Begin).front());
      if (IsInBranch && Size &&
          (Test.Kind == Relation::Equal ||
           *Size - (Test.Kind != Relation::Greater) != Position))
        return false;
      return Measures(Test, Subject) == "size" && Size &&
             llvm::is_contained(
                 {Relation::Equal, Relation::GreaterEqual, Relation::Greater},
                 Test.Kind) &&
             *Size + (Test.Kind == Relation::Greater) > Position;
    };
    const auto IsMeasured = [&](const Guard &Test, const Expr &Subject) {
      return llvm::is_contained({"size", "empty"}, Measures(Test, Subject));
    };
    if (const CheckCall *Check =
            Position >= 0 ? checkAfterUse(code(), List, HasPosition) : nullptr;
        Check && Known.isGuarded(List, IsMeasured) == Answer::No)
      reportLate(Check, List, "is indexed");
  }

  /// `int n = x.numel();` before a check that n fits an int.
  void checkNarrowed(const VarDecl &Narrow, const Expr &Initializer) {
    const ASTContext &Context = code().Parsed.Context;
    const Expr &Wide = *Initializer.IgnoreParenCasts();
    const uint64_t Bits = Context.getTypeSize(Narrow.getType());
    if (!Wide.getType()->isIntegerType() ||
        Context.getTypeSize(Wide.getType()) <= Bits || !Narrow.isLocalVarDecl())
      return;
    const int64_t Largest = llvm::maxIntN(
        static_cast<int64_t>(Bits) + Narrow.getType()->isUnsignedIntegerType());
    const auto Fits = [&](const Guard &Test, const Expr & /*Subject*/) {
      return Test.Value->getReferencedDeclOfCallee() == &Narrow &&
             isUpperBound(Test.Kind) &&
             constantOf(Test.Bound, Context) >= Largest;
    };
    const Span Text = code().spanOf(Wide);
    if (Text.empty())
      return;
    for (const CheckCall *Check :
         code().Known.checksOn(imprintOf(Narrow), Wide))
      if (code().Known.operandThatGuards(*Check, Wide, Fits))
        report(
            *Check,
            {Level::Warning,
             fmt::format(
                 "the check comes too late: '{}' is narrowed to '{}' before it",
                 code().codeOf(Wide), Narrow.getNameAsString()),
             Text.Begin,
             Fix::withheld(
                 "the check must test the value before it is narrowed"),
             "it is narrowed here"});
  }
};
} // namespace

DEFINE_CHECK_FACTORY(LateCheck)

} // namespace paddle_tidy
