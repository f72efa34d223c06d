#include "checks/Registry.h"
#include "checks/engine/CodeCheck.h"
#include "checks/engine/MissingGuards.h"
#include "matchers/ast/PaddleMatchers.h"
#include "matchers/calls/Condition.h"
#include "matchers/calls/Derivation.h"
#include "rewriters/Guard.h"
#include <fmt/format.h>

namespace paddle_tidy {

using namespace ast;

/// The first variable of each value that \p Check compares.
static std::vector<StringRef> variablesTestedBy(const Tokens &Source,
                                                const CheckCall &Check) {
  std::vector<StringRef> Names;
  for (unsigned I = conditionOf(Check).Begin; I < conditionOf(Check).End; ++I)
    if (isVariableAt(Source, I) && !Source.is(I - 1, tok::l_square))
      Names.push_back(Source.spelling(I));
  return Names;
}

/// Whether the text before \p Check uses a variable in the way that it guards.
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
    for (unsigned I = First; I < Check.Range.Begin; ++I) {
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

/// Puts \p Check before the statement that holds the token \p Use.
static Fix moveUp(const WrittenFile &File, const CheckCall &Check,
                  const Site &Place, unsigned Use) {
  const Tokens &Source = File.Source;
  const auto Blocks = File.Nesting.around(Use);
  if (File.Nesting.around(Check.Range.Begin) != Blocks ||
      !File.isBuiltWith(Check.Range.Begin, Use) ||
      !File.isBuiltWith(Use, Check.Range.Begin) ||
      !llvm::is_contained({";", "}"}, Source.spelling(Check.Range.Begin - 1)) ||
      !Source.is(Check.Range.End, tok::semi) ||
      Source.anyOf({Use, Check.Range.Begin}, [&](unsigned I) {
        return llvm::is_contained({"return", "break", "continue", "goto"},
                                  Source.spelling(I));
      }))
    return Fix::withheld("the check does not run whenever the use does");
  unsigned First = Use;
  while (!llvm::is_contained({";", "{", "}", ""}, Source.spelling(First - 1)))
    --First;
  for (unsigned I = Check.Range.Begin; I < Check.Range.End; ++I)
    if (isVariableAt(Source, I) &&
        Source.anyOf({First, Check.Range.Begin}, [&](unsigned J) {
          return Source.is(J, Source.spelling(I)) &&
                 (llvm::is_contained({"=", "+=", "-=", "*=", "/=", "{", "("},
                                     Source.spelling(J + 1)) ||
                  (Source.is(J + 1, tok::semi) && Source.isName(J - 1)) ||
                  Source.is(J - 1, tok::amp));
        }))
      return Fix::withheld("the check needs '" + Source.spelling(I) +
                           "', which is set after the use");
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
      guardBefore(File, Place, Use, Source.oneLine(Check.Range),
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

  bool mayConcern(StringRef Text) const override {
    return holdsAny(Text, {"PADDLE_ENFORCE", "PD_CHECK"});
  }

  bool isWorthParsing(const WrittenFile &File,
                      const Scope &Function) const override {
    return llvm::any_of(checksIn(File, bodyOf(File.Source, Function)),
                        [&](const CheckCall *Check) {
                          return mayComeLate(File, *Check, Function.Head.End);
                        });
  }

  void registerMatchers(MatchFinder *Finder) override {
    Finder->addMatcher(expr(dereferenceOf(expr().bind("pointer"))).bind("use"),
                       this);
    Finder->addMatcher(
        cxxOperatorCallExpr(hasOverloadedOperatorName("->"),
                            hasArgument(0, expr().bind("pointer")))
            .bind("use"),
        this);
    Finder->addMatcher(expr(divisionBy(expr().bind("divisor"))).bind("use"),
                       this);
    Finder->addMatcher(expr(subscript()).bind("use"), this);
    Finder->addMatcher(
        cxxMemberCallExpr(callee(cxxMethodDecl(hasAnyName("front", "back"),
                                               ofClass(sequence()))),
                          on(expr().bind("list")))
            .bind("use"),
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
    Guards &Known = code().Known;
    if (const auto *Narrow = Result.Nodes.getNodeAs<VarDecl>("narrow"))
      return checkNarrowed(*Narrow, *Node("wide"));
    if (const Expr *List = Node("list"))
      return checkList(*Node("use"), *List, Node("index"));
    const Expr &Value = *(Node("pointer") ? Node("pointer") : Node("divisor"));
    const auto IsNonZero = [&](const Guard &Test, const Expr &Subject) {
      return Known.isSame(*Test.Value, Subject) && Known.excludesZero(Test);
    };
    checkUse(
        *Node("use"), Value, IsNonZero,
        [&] { return Known.isNonZero(Value) == Answer::No; },
        Node("pointer") ? "is dereferenced" : "is a divisor");
  }

private:
  std::vector<const CheckCall *> checksAfter(Span Use) const {
    return checksIn(
        code().File,
        {Use.End,
         Use.empty() ? 0 : functionAround(code().File, Use.Begin).End});
  }

  void checkList(const Expr &Use, const Expr &List, const Expr *Index) {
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
        return Position == 0 && !Test.Bound && Test.Relation == Macro::Equal;
      const std::optional<int64_t> Size = constantOf(Test.Bound, Context);
      // A branch that asks for more than this use needs is guarding its own
      // uses.
      const Span Place = code().spanOf(Use);
      const Span Tested = code().spanOf(*Test.Value);
      const bool IsInBranch =
          !Place.empty() && !Tested.empty() &&
          !llvm::is_contained(code().File.Nesting.around(Place.Begin),
                              code().File.Nesting.around(Tested.Begin).front());
      if (IsInBranch && Size &&
          (Test.Relation == Macro::Equal ||
           *Size - (Test.Relation != Macro::Greater) != Position))
        return false;
      return Measures(Test, Subject) == "size" && Size &&
             llvm::is_contained(
                 {Macro::Equal, Macro::GreaterEqual, Macro::Greater},
                 Test.Relation) &&
             *Size + (Test.Relation == Macro::Greater) > Position;
    };
    if (Position >= 0)
      checkUse(
          Use, List, HasPosition,
          [&] {
            return Known.isGuarded(
                       List, [&](const Guard &Test, const Expr &Subject) {
                         return llvm::is_contained({"size", "empty"},
                                                   Measures(Test, Subject));
                       }) == Answer::No;
          },
          "is indexed");
  }

  void checkUse(const Expr &Use, const Expr &Value, Guards::GuardTest Suffices,
                llvm::function_ref<bool()> IsUnguarded, StringRef Act) {
    Guards &Known = code().Known;
    const Span Text = code().spanOf(Value);
    for (const CheckCall *Check :
         checksAfter(code().spanOf(Use).empty() ? Text : code().spanOf(Use))) {
      const Tokens &Source = code().File.Source;
      if (Text.empty() || !llvm::is_contained(variablesTestedBy(Source, *Check),
                                              Source.spelling(Text.Begin)))
        continue;
      const Expr *Operand = Known.operandThatGuards(*Check, Value, Suffices);
      if (!Operand)
        continue;
      const Expr *Tested = Known.findIn(*Operand, Value);
      if (!Tested)
        Tested = Operand;
      // After a new value, the check is about that one.
      if (Source.anyOf({Text.End, Check->Range.Begin}, [&](unsigned I) {
            return Source.is(I, Source.spelling(Text.Begin)) &&
                   Source.is(I + 1, tok::equal) && !Source.is(I - 1, tok::star);
          }))
        return;
      const Expression *Place = code().locate(Value, Value);
      if (Place && IsUnguarded() &&
          Known.isPrecededBy(*Tested, *Tested, [&](const Stmt &Step) {
            return &Step == &Use;
          }) == Answer::Yes)
        report(*Check,
               {Level::Error,
                fmt::format("the check comes too late: '{}' {} before it",
                            code().codeOf(Value), Act.str()),
                Text.Begin, moveUp(code().File, *Check, *Place, Text.Begin),
                "the use is here"});
      return;
    }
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
             Test.Relation >= Macro::Less &&
             constantOf(Test.Bound, Context) >= Largest;
    };
    const Span Text = code().spanOf(Wide);
    for (const CheckCall *Check : checksAfter(Text))
      if (code().Known.operandThatGuards(*Check, Wide, Fits))
        report(
            *Check,
            {Level::Error,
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
