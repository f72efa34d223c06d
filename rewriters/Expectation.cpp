#include "rewriters/Expectation.h"

#include "matchers/calls/ComparedValues.h"
#include "matchers/calls/Condition.h"
#include "matchers/operators/OperatorName.h"
#include "matchers/prose/Lexicon.h"
#include "matchers/syntax/Names.h"
#include "matchers/syntax/Numbers.h"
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
  const ValueDescription &Described = Value.Facts.Described;
  if (isIntegerCast(Value))
    return describe(Source, Value.Parts.front());
  if (!Described.Name.empty() && Described.Index.empty() &&
      !Value.is(ValueKind::Bool))
    return Described.Name;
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
  /// What follows "to be", if the predicate begins so.
  std::string State{};
};
} // namespace

static Clause expectToBe(std::string Subject, const std::string &State) {
  return {std::move(Subject), "to be " + State, State};
}

static Clause expectFound(const RelatedValue &Sought, bool MustExist) {
  const std::string Subject = Sought.IsKey ? "the key" : "the variable";
  return MustExist ? expectToBe(Subject, "found")
                   : Clause{Subject, "not to exist yet"};
}

static Clause expectPointer(const Tokens &Source, const Term &Pointer,
                            bool MustBeSet) {
  const ValueDescription &Described =
      Pointer.withoutParentheses().Facts.Described;
  if (!Described.Name.empty() && Described.Index.empty())
    return {Described.Name, MustBeSet ? "to exist" : "not to exist"};
  if (!Described.Detail.Code.empty())
    return expectFound(Described.Detail, MustBeSet);
  if (MustBeSet && Pointer.Facts.Source == Origin::Lookup)
    return expectToBe(describe(Source, Pointer), "found");
  return expectToBe(describe(Source, Pointer),
                    MustBeSet ? "a non-null pointer" : "a null pointer");
}

static Clause expectComparison(const Tokens &Source, const Comparison &Test) {
  const auto &[Kind, Left, Right] = Test;
  const bool IsEquality = isEquality(Kind);
  if (IsEquality && (Left->is(ValueKind::Null) || Right->is(ValueKind::Null)))
    return expectPointer(Source, Left->is(ValueKind::Null) ? *Right : *Left,
                         Kind == Relation::NotEqual);
  if (const unsigned End = calleeOf(Source, Right->Range);
      IsEquality && Left->is(ValueKind::Iterator) &&
      End > Right->Range.Begin + 1 && End != Right->Range.End &&
      Source.is(End, "end")) {
    if (const RelatedValue &Key = Left->Facts.Described.Detail;
        Key.Kind == ValueKind::String || Key.Kind == ValueKind::Integer)
      return expectFound(Key, Kind == Relation::NotEqual);
    if (Left->Facts.Source == Origin::Lookup)
      return {quoteInFormat(Source.oneLine({Right->Range.Begin, End - 1})),
              Kind == Relation::NotEqual ? "to hold the key"
                                         : "not to hold the key yet"};
  }
  if (const unsigned Count = calleeOf(Source, Left->Range);
      Count > Left->Range.Begin + 1 && Count != Left->Range.End &&
      Source.is(Count, "count") && isNumber(Source, Right->Range, 0) &&
      llvm::is_contained(
          {Relation::Equal, Relation::NotEqual, Relation::Greater}, Kind))
    return {quoteInFormat(Source.oneLine({Left->Range.Begin, Count - 1})),
            Kind == Relation::Equal ? "not to hold the key yet"
                                    : "to hold the key"};
  if (Kind == Relation::Equal && Right->is(ValueKind::Bool) &&
      Right->Facts.Constant)
    return expectToBe(describe(Source, *Left), describe(Source, *Right));
  const unsigned Size = calleeOf(Source, Left->Range);
  if (Size + 3 == Left->Range.End && Source.is(Size, "size") &&
      Source.is(Size - 1, tok::period) && Left->Facts.Described.Name.empty() &&
      Left->Facts.Described.Shape.Code.empty() &&
      llvm::is_contained(
          {Relation::Greater, Relation::NotEqual, Relation::GreaterEqual},
          Kind) &&
      isNumber(Source, Right->Range, Kind == Relation::GreaterEqual))
    return {quoteInFormat(Source.oneLine({Left->Range.Begin, Size - 1})),
            "not to be empty"};
  // As an unsigned number, -1 is above every bound.
  const bool RejectsNegative =
      isUpperBound(Kind) &&
      (isIntegerCast(*Left) ? !isSigned(*Left) && isSigned(Left->Parts.front())
                            : Left->Facts.Described.WasSigned);
  return expectToBe(
      describe(Source, *Left),
      fmt::format("{}{} {}", RejectsNegative ? "non-negative and " : "",
                  phraseFor(Kind).str(), describe(Source, *Right)));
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
    const Clause &Next = Clauses[I];
    const bool SharesSubject =
        Next.Subject == Clauses[I - 1].Subject && !Next.State.empty();
    Joined.Predicate +=
        " " + Word.str() + " " +
        (SharesSubject ? Next.State : Next.Subject + " " + Next.Predicate);
  }
  return Joined;
}

static Clause expectAssertion(const Tokens &Source, const Assertion &Asserted) {
  const Term &Subject = *Asserted.Subject;
  const ValueDescription &Described = Subject.Facts.Described;
  const Span Range = Subject.Range;
  const std::string ToBe = Asserted.Expected ? "to be " : "not to be ";
  if (Asserted.Expected && Source.oneLine(Range) == "false")
    return {"this line", "never to be reached"};
  const Term::Form Joint =
      Subject.is(Term::Form::Or) ? Term::Form::Or : Term::Form::And;
  if (std::vector<Clause> Clauses;
      Asserted.Expected && collectClauses(Source, Subject, Joint, Clauses))
    return joinClauses(Clauses, Joint == Term::Form::Or ? "or" : "and");
  if (Subject.is(ValueKind::Pointer) || Subject.is(ValueKind::SmartPointer) ||
      Subject.is(ValueKind::CString) || Subject.is(ValueKind::Buffer))
    return expectPointer(Source, Subject, Asserted.Expected);
  const unsigned Callee = calleeOf(Source, Range);
  if (StringRef Device = Source.spelling(Callee);
      !Described.Detail.Code.empty() && Callee != Range.End) {
    if (Device.consume_front("is_")) {
      Device.consume_back("_place");
      return {Described.Detail.Name, ToBe + "a " + Device.upper() + " place"};
    }
    return expectFound(Described.Detail, Asserted.Expected);
  }
  if (Callee > Range.Begin + 1 && Callee + 5 < Range.End &&
      Source.is(Callee, "IsType") && Source.is(Callee + 1, tok::less))
    return {Described.Name.empty()
                ? quoteInFormat(Source.oneLine({Range.Begin, Callee - 1}))
                : Described.Name,
            (Asserted.Expected ? "to hold a " : "not to hold a ") +
                Source.spelling(Range.End - 4).str()};
  if (Subject.isNumber())
    return {describe(Source, Subject),
            Asserted.Expected ? "to be different from 0" : "to be equal to 0"};
  if (Callee + 3 == Range.End && Source.is(Callee, "empty") &&
      Source.is(Callee - 1, tok::period))
    return {Described.Name.empty()
                ? quoteInFormat(Source.oneLine({Range.Begin, Callee - 1}))
                : Described.Name,
            ToBe + "empty"};
  const bool IsAttribute =
      Callee == Range.End && !Described.Name.empty() && Described.Index.empty();
  return {(Subject.isLogical() ? "the condition " : "") +
              (IsAttribute ? Described.Name : describe(Source, Subject)),
          Asserted.Expected ? "to be true" : "to be false"};
}

static Clause expectOpposite(const Tokens &Source, const Term &Test) {
  if (Test.is(Term::Form::Not))
    return expectAssertion(Source,
                           {&Test.Parts.front().withoutParentheses(), true});
  const std::optional<Comparison> Sides = comparisonIn(Source, Test);
  return Sides ? expectComparison(
                     Source, {negated(Sides->Kind), Sides->Left, Sides->Right})
               : expectAssertion(Source, {&Test, false});
}

std::string expectationOf(const WrittenFile &File, const ConditionCall &Check) {
  const Tokens &Source = File.Source;
  Clause Expected;
  const std::optional<Comparison> Compared = comparisonOf(Source, Check);
  if (const std::string Callee = storedCallee(Source, Check);
      Compared && !Callee.empty())
    return "Expected " + Callee + " to return " +
           describe(Source, *Compared->Right) +
           (Check.is<StreamCall>() ? "" : operatorClause(File, Check) + ".");
  if (const Term *Test = Check.guard())
    Expected = expectOpposite(Source, Test->withoutParentheses());
  else if (Check.Ends)
    Expected = expectToBe(describe(Source, Check.Ends->Subject),
                          "one of the supported values");
  else if (Check.is<StreamCall>() && !Check.Operands.empty())
    return "Expected " +
           quoteInFormat(Source.oneLine(Check.Operands.front().Range));
  else if (const std::optional<Assertion> Asserted = assertionOf(Source, Check))
    Expected = expectAssertion(Source, *Asserted);
  else if (Compared)
    Expected = expectComparison(Source, *Compared);
  else if (Check.Kind == Macro::NotNull && !Check.Operands.empty())
    Expected = expectPointer(Source, Check.Operands.front(), true);
  else
    return "";
  return "Expected " + Expected.Subject + " " + Expected.Predicate +
         operatorClause(File, Check) + ".";
}

/// Whether one name in \p Text has most parts of \p Operator, which has many.
static bool namesAlike(StringRef Text, StringRef Operator) {
  constexpr size_t FewestParts = 3;
  const std::vector<std::string> Own = splitNames(Operator);
  return llvm::any_of(namesIn(Text), [&](StringRef Name) {
    const std::vector<std::string> Parts = splitNames(Name);
    const size_t Shared = llvm::count_if(Own, [&](const std::string &Each) {
      return llvm::is_contained(Parts, Each);
    });
    return Shared >= FewestParts && 3 * Shared > 2 * Own.size();
  });
}

std::string operatorClause(const WrittenFile &File,
                           const ConditionCall &Check) {
  const OperatorLabel Label = operatorLabelOf(File, Check);
  const std::string Words = squeezeName(Check.Error.Text.value_or(""));
  const std::string Stem = squeezeName(Label.Stem);
  // "Sum" may be a word of the message; "SumOp" is the operator.
  const bool IsNamed = StringRef(Words).contains(Stem + "op") ||
                       (Stem.size() > 5 && StringRef(Words).contains(Stem)) ||
                       namesAlike(Check.Error.Text.value_or(""), Label.Stem);
  return Label.Text.empty() || IsNamed ? "" : " in " + Label.Text;
}

} // namespace paddle_tidy
