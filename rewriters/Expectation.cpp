#include "rewriters/Expectation.h"

#include "matchers/Condition.h"
#include "matchers/OperatorName.h"
#include "rewriters/FormatWriter.h"
#include "llvm/ADT/STLExtras.h"
#include <fmt/format.h>

namespace paddle_tidy {

static bool isIntegerCast(const Term &Value) {
  return Value.is(Term::Form::Cast) && Value.is(ValueKind::Integer) &&
         Value.Parts.front().is(ValueKind::Integer);
}

/// A value by its user's name, or else without what only the compiler needs.
static std::string describe(const Tokens &Source, const Term &Written) {
  const Term &Value = Written.withoutParentheses();
  const Meaning &Meant = Value.Facts.Meant;
  if (isIntegerCast(Value))
    return describe(Source, Value.Parts.front());
  if (!Meant.Name.empty() && Meant.Index.empty() && !Value.is(ValueKind::Bool))
    return Meant.Name;
  if (Value.is(Term::Form::Arithmetic)) {
    const auto Side = [&](const Term &Part) {
      const std::string Text = describe(Source, Part);
      return Part.Parts.empty() || Part.is(Term::Form::Arithmetic)
                 ? Text
                 : "(" + Text + ")";
    };
    return Side(Value.Parts.front()) + " " +
           quoteInFormat(Source.spelling(Value.Operator).str()) + " " +
           Side(Value.Parts.back());
  }
  const std::string Text = quoteInFormat(Source.oneLine(Value.Range));
  const bool IsNumeral = Value.Range.size() == 1 &&
                         Source.is(Value.Range.Begin, tok::numeric_constant);
  return IsNumeral ? StringRef(Text).rtrim("uUlL").str() : Text;
}

namespace {
/// "Expected <Subject> <Predicate>."
struct Clause {
  std::string Subject;
  std::string Predicate;
};
} // namespace

static Clause expectFound(const Companion &Key, bool MustExist) {
  const bool IsVariable = Key.Name != "the key";
  return {IsVariable ? "the variable" : "the key",
          MustExist ? "to be found" : "not to exist yet"};
}

static Clause expectPointer(const Tokens &Source, const Term &Pointer,
                            bool MustBeSet) {
  const Meaning &Meant = Pointer.withoutParentheses().Facts.Meant;
  if (!Meant.Name.empty() && Meant.Index.empty())
    return {Meant.Name, MustBeSet ? "to exist" : "not to exist"};
  if (!Meant.Detail.Code.empty())
    return expectFound(Meant.Detail, MustBeSet);
  return {describe(Source, Pointer),
          MustBeSet ? "to be a non-null pointer" : "to be a null pointer"};
}

static Clause expectComparison(const Tokens &Source, const Comparison &Test) {
  const auto &[Kind, Left, Right] = Test;
  const bool IsEquality = Kind == Macro::Equal || Kind == Macro::NotEqual;
  if (IsEquality && (Left->is(ValueKind::Null) || Right->is(ValueKind::Null)))
    return expectPointer(Source, Left->is(ValueKind::Null) ? *Right : *Left,
                         Kind == Macro::NotEqual);
  if (IsEquality && Left->is(ValueKind::Iterator) &&
      !Left->Facts.Meant.Detail.Code.empty() &&
      Source.is(calleeOf(Source, Right->Range), "end"))
    return expectFound(Left->Facts.Meant.Detail, Kind == Macro::NotEqual);
  if (Kind == Macro::Equal && Right->is(ValueKind::Bool) &&
      Right->Facts.Constant)
    return {describe(Source, *Left), "to be " + describe(Source, *Right)};
  // In the order of Macro.
  static constexpr const char *Relations[] = {"equal to",     "different from",
                                              "greater than", "at least",
                                              "less than",    "at most"};
  // As an unsigned number, -1 is above every bound.
  const bool RejectsNegative =
      Kind >= Macro::Less &&
      (isIntegerCast(*Left)
           ? !isSigned(*Left) && isSigned(Left->Parts.front())
           : StringRef(Left->Facts.Meant.Converter).starts_with("static_cast"));
  return {describe(Source, *Left),
          fmt::format("to be {}{} {}",
                      RejectsNegative ? "non-negative and " : "",
                      Relations[size_t(Kind)], describe(Source, *Right))};
}

/// Reads a chain of comparisons under one of `&&` and `||`. False if it is
/// more.
static bool collectClauses(const Tokens &Source, const Term &Written,
                           Term::Form Joint, std::vector<Clause> &Clauses) {
  const Term &Test = Written.withoutParentheses();
  if (Test.is(Joint))
    return llvm::all_of(Test.Parts, [&](const Term &Part) {
      return collectClauses(Source, Part, Joint, Clauses);
    });
  const std::optional<Comparison> Sides = comparisonIn(Source, Test);
  if (Sides)
    Clauses.push_back(expectComparison(Source, *Sides));
  return Sides.has_value();
}

static Clause joinClauses(llvm::ArrayRef<Clause> Clauses, StringRef Word) {
  Clause Joined = Clauses.front();
  for (size_t I = 1; I < Clauses.size(); ++I) {
    StringRef Predicate = Clauses[I].Predicate;
    const bool SharesSubject = Clauses[I].Subject == Clauses[I - 1].Subject &&
                               Predicate.consume_front("to be ");
    Joined.Predicate +=
        (" " + Word.str() + " " +
         (SharesSubject ? "" : Clauses[I].Subject + " ") + Predicate.str());
  }
  return Joined;
}

static Clause expectAssertion(const Tokens &Source, const Assertion &Claim) {
  const Term &Subject = *Claim.Subject;
  const Meaning &Meant = Subject.Facts.Meant;
  const Span Range = Subject.Range;
  const std::string ToBe = Claim.Expected ? "to be " : "not to be ";
  if (Claim.Expected && Source.oneLine(Range) == "false")
    return {"this line", "never to be reached"};
  const Term::Form Joint =
      Subject.is(Term::Form::Or) ? Term::Form::Or : Term::Form::And;
  if (std::vector<Clause> Clauses;
      Claim.Expected && collectClauses(Source, Subject, Joint, Clauses))
    return joinClauses(Clauses, Joint == Term::Form::Or ? "or" : "and");
  if (Subject.is(ValueKind::Pointer) || Subject.is(ValueKind::SmartPointer) ||
      Subject.is(ValueKind::CString) || Subject.is(ValueKind::Buffer))
    return expectPointer(Source, Subject, Claim.Expected);
  const unsigned Callee = calleeOf(Source, Range);
  if (StringRef Device = Source.spelling(Callee);
      !Meant.Detail.Code.empty() && Callee != Range.End) {
    if (Device.consume_front("is_") && Device.consume_back("_place"))
      return {Meant.Detail.Name, ToBe + "a " + Device.upper() + " place"};
    return expectFound(Meant.Detail, Claim.Expected);
  }
  if (Subject.isNumber())
    return {describe(Source, Subject),
            Claim.Expected ? "to be different from 0" : "to be equal to 0"};
  if (Callee + 3 == Range.End && Source.is(Callee, "empty") &&
      Source.is(Callee - 1, tok::period))
    return {Meant.Name.empty()
                ? quoteInFormat(Source.oneLine({Range.Begin, Callee - 1}))
                : Meant.Name,
            ToBe + "empty"};
  const bool IsAttribute =
      Callee == Range.End && !Meant.Name.empty() && Meant.Index.empty();
  return {(Subject.isLogical() ? "the condition " : "") +
              (IsAttribute ? Meant.Name : describe(Source, Subject)),
          Claim.Expected ? "to be true" : "to be false"};
}

std::string expectationOf(const WrittenFile &File, const Call &Check) {
  const Tokens &Source = File.Source;
  Clause Expected;
  if (const std::optional<Assertion> Claim = assertionOf(Source, Check))
    Expected = expectAssertion(Source, *Claim);
  else if (const std::optional<Comparison> Test = comparisonOf(Source, Check))
    Expected = expectComparison(Source, *Test);
  else if (Check.Kind == Macro::NotNull && !Check.Operands.empty())
    Expected = expectPointer(Source, Check.Operands.front(), true);
  else
    return "";
  return "Expected " + Expected.Subject + " " + Expected.Predicate +
         operatorClause(File, Check) + ".";
}

std::string operatorClause(const WrittenFile &File, const Call &Check) {
  const OperatorLabel Label = operatorLabelOf(File, Check);
  const std::string Words = squeezeName(Check.Error.Text.value_or(""));
  const std::string Stem = squeezeName(Label.Stem);
  // "Sum" may be a word of the message; "SumOp" is the operator.
  const bool IsNamed = StringRef(Words).contains(Stem + "op") ||
                       (Stem.size() > 5 && StringRef(Words).contains(Stem));
  return Label.Text.empty() || IsNamed ? "" : " in " + Label.Text;
}

} // namespace paddle_tidy
