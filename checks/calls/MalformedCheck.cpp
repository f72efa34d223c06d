#include "checks/calls/MalformedCheck.h"
#include "checks/engine/CallCheck.h"
#include "checks/engine/Registry.h"
#include "checks/wording/Slip.h"
#include "matchers/calls/Claims.h"
#include "matchers/calls/Condition.h"
#include "matchers/syntax/Numbers.h"

namespace paddle_tidy {

static constexpr StringRef SelfComparison = "a value is compared with itself";

static bool isZero(const Tokens &Source, const Term &Value) {
  return isNumber(Source, Value.Range, 0);
}

/// The value in `value >= 0` or `0 <= value`, if that is the test.
static const Term *heldNonNegative(const Tokens &Source,
                                   const Comparison &Test) {
  if (Test.Kind == Relation::GreaterEqual && isZero(Source, *Test.Right))
    return Test.Left;
  return Test.Kind == Relation::LessEqual && isZero(Source, *Test.Left)
             ? Test.Right
             : nullptr;
}

/// `x == x` is also how code asks for NaN, and two calls may differ.
static bool comparesWithItself(const Tokens &Source, const CheckCall &Check,
                               const Comparison &Test) {
  const Term &Value = Test.Left->withoutParentheses();
  if (!Source.sameSpelling(Value.Range,
                           Test.Right->withoutParentheses().Range) ||
      Value.is(ValueKind::Floating))
    return false;
  if (!Value.is(ValueKind::Unknown))
    return Value.Facts.Pure && !Value.Facts.Constant &&
           !Value.is(ValueKind::Other);
  const bool MayAct = Source.anyOf(Value.Range, [&](unsigned I) {
    const bool IsCall = Source.isName(I) && Source.is(I + 1, tok::l_paren);
    return Source.is(I, tok::plusplus) || Source.is(I, tok::minusminus) ||
           (IsCall && !llvm::is_contained({"size", "dims", "numel", "dtype",
                                           "type", "place", "shape", "length"},
                                          Source.spelling(I)));
  });
  return !MayAct &&
         !StringRef(Check.Error.Text.value_or("")).contains_insensitive("nan");
}

static bool isNonZeroLiteral(const Tokens &Source, const Term &Value) {
  return Value.is(ValueKind::StringLiteral) ||
         (numberAt(Source, Value.Range) && !isZero(Source, Value));
}

static StringRef faultOfTest(const Tokens &Source, const CheckCall &Check,
                             const Term &Written) {
  const Term &Test = Written.withoutParentheses();
  const Span Range = Test.Range;
  if (Range.size() == 3 && Source.is(Range.Begin + 1, tok::equal))
    return "the condition assigns, where '==' would compare";
  if (const std::optional<Comparison> Sides = comparisonIn(Source, Test)) {
    const auto IsOrdering = [&](const Term &Part) {
      const std::optional<Comparison> Inner = comparisonIn(Source, Part);
      return Part.is(Term::Form::Comparison) && Inner &&
             isOrdering(Inner->Kind);
    };
    // Unseen templates may be behind `a < b > c`.
    if (IsOrdering(Test) && IsOrdering(*Sides->Left) &&
        Source.spelling(Test.Operator)[0] ==
            Source.spelling(Sides->Left->Operator)[0])
      return "the comparisons are chained, so the second one compares a bool";
    return comparesWithItself(Source, Check, *Sides) ? SelfComparison : "";
  }
  if (Test.is(Term::Form::Or) &&
      isNonZeroLiteral(Source, Test.Parts.back().withoutParentheses()))
    return "one side of '||' is a constant, so it is always true";
  if (Test.isLogical())
    for (const Term &Part : Test.Parts)
      if (const StringRef Why = faultOfTest(Source, Check, Part); !Why.empty())
        return Why;
  return "";
}

/// A test of the macros themselves passes them constants on purpose.
static bool isInUnitTest(const WrittenFile &File, const CheckCall &Check) {
  const Scope *Function = File.Nesting.function(Check.Range.Begin);
  return Function &&
         File.Source.spelling(Function->Head.Begin).starts_with("TEST");
}

static StringRef faultOfForm(const WrittenFile &File, const CheckCall &Check) {
  const Tokens &Source = File.Source;
  if (const StringRef Why = whyBroken(Source, Check);
      !Why.empty() || !Check.Unreadable.empty())
    return Why;
  if (Check.Kind == Macro::Throw)
    return "";
  const Term &First = Check.Operands.front().withoutParentheses();
  if (Check.Kind == Macro::NotNull)
    return First.Range.size() == 2 && Source.is(First.Range.Begin, tok::amp)
               ? "the address of a variable is never null, so the check never "
                 "fires"
               : "";
  if (const Span Last = Check.Operands.back().Range;
      errorTypeOf(Source, Last) != Last.End)
    return "the message stands where the second value belongs";
  if (const std::optional<Comparison> Test = comparisonOf(Source, Check)) {
    const Term *Value = heldNonNegative(Source, *Test);
    if (Value && Value->is(ValueKind::Integer) && !Value->Facts.Constant &&
        (Value->Facts.Width == IntegerWidth::UInt ||
         Value->Facts.Width == IntegerWidth::ULong))
      return "an unsigned value is never below 0, so the check never fires";
    if (comparesWithItself(Source, Check, *Test))
      return SelfComparison;
  }
  if (Check.Kind == Macro::Enforce && !isInUnitTest(File, Check) &&
      (Source.oneLine(First.Range) == "true" ||
       isNonZeroLiteral(Source, First)))
    return "the condition is a constant, so the check never fires";
  for (const Term &Operand : Check.Operands)
    if (const StringRef Why = faultOfTest(Source, Check, Operand); !Why.empty())
      return Why;
  return "";
}

std::string whyMalformed(const WrittenFile &File, const CheckCall &Check) {
  const StringRef Why = faultOfForm(File, Check);
  const claim::Reading *Claim = Why.empty() ? readingOf(File, Check) : nullptr;
  const std::optional<claim::Slip> Futile =
      Claim ? judge(claim::Topic::Futility, *Claim) : std::nullopt;
  return Futile && !isInUnitTest(File, Check) ? Futile->Message : Why.str();
}

/// Whether the function gives \p Value a type by a name that is no unsigned
/// one's. That spares most `>= 0` the parse.
static bool isWrittenSigned(const WrittenFile &File, const Term &Written) {
  const Tokens &Source = File.Source;
  const Term &Value = Written.withoutParentheses();
  const auto NamesSigned = [&](unsigned I) {
    return !Source.is(I - 1, "unsigned") &&
           llvm::is_contained(
               {"int", "int32_t", "int64_t", "float", "double", "DDim"},
               Source.spelling(I));
  };
  if (Value.is(Term::Form::Cast))
    return Source.anyOf({Value.Range.Begin, Value.Parts.front().Range.Begin},
                        NamesSigned);
  const Scope *Function = File.Nesting.function(Value.Range.Begin);
  return Function && Value.Range.size() == 1 &&
         Source.anyOf({Function->Head.Begin, Value.Range.Begin},
                      [&](unsigned I) {
                        return NamesSigned(I) &&
                               Source.is(I + 1 + Source.is(I + 1, tok::amp),
                                         Source.spelling(Value.Range.Begin));
                      });
}

static bool hasEqualSides(const Tokens &Source, llvm::ArrayRef<Term> Parts) {
  return (Parts.size() == 2 &&
          Source.sameSpelling(Parts[0].withoutParentheses().Range,
                              Parts[1].withoutParentheses().Range)) ||
         llvm::any_of(Parts, [&](const Term &Part) {
           return !Part.is(Term::Form::Arithmetic) &&
                  hasEqualSides(Source, Part.Parts);
         });
}

namespace {

class MalformedCheck : public CallCheck<CheckCall> {
public:
  using CallCheck::CallCheck;

  std::optional<Fault> inspect(const WrittenFile &File,
                               const CheckCall &Check) const override {
    const std::string Why = whyMalformed(File, Check);
    if (Why.empty())
      return std::nullopt;
    return Fault{Level::Error, Why, Check.Range.Begin + 2, Fix::leftToAuthor()};
  }

  bool suspects(const WrittenFile &File,
                const CheckCall &Check) const override {
    const Tokens &Source = File.Source;
    const Message &Error = Check.Error;
    if (!Check.Unreadable.empty())
      return false;
    // A name may stand for a message where a value belongs, or the reverse.
    if (Check.is<StreamCall>()
            ? !Error.isAbsent() &&
                  !Error.Values.front().is(ValueKind::StringLiteral)
            : Check.Kind == Macro::Enforce ||
                  (Check.Kind != Macro::InOut &&
                   Error.isTyped(Source) != Answer::Yes && !Error.Text))
      return true;
    const std::optional<Comparison> Test = comparisonOf(Source, Check);
    const Term *Value = Test ? heldNonNegative(Source, *Test) : nullptr;
    return hasEqualSides(Source, Check.Operands) ||
           (Value && !isWrittenSigned(File, *Value));
  }
};

} // namespace

DEFINE_CHECK_FACTORY(MalformedCheck)

} // namespace paddle_tidy
