#include "rewriters/Wording.h"

#include "matchers/ComparedValues.h"
#include "matchers/Condition.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <fmt/format.h>

namespace paddle_tidy {

std::string quoteInFormat(const Tokens &Source, Span Expression) {
  std::string Quoted;
  const std::string Text = Source.oneLine(Expression);
  for (size_t I = 0; I < Text.size(); ++I) {
    const char Byte = Text[I];
    // "??" could begin a trigraph.
    if (Byte == '\\' || (Byte == '?' && StringRef(Quoted).ends_with("?")))
      Quoted += '\\';
    else if (Byte == '%')
      Quoted += '%';
    // Single quotes keep the literal readable, unless they enclose this one.
    if (Byte == '"')
      Quoted += StringRef(Quoted).ends_with("'") && Text[I + 1] == '\'' ? "\\\""
                                                                        : "'";
    else
      Quoted += llvm::isSpace(Byte) ? ' ' : Byte;
  }
  return Quoted;
}

/// A value without the parentheses and suffixes that only the compiler needs.
static std::string describe(const Tokens &Source, const Term &Written) {
  const Term &Value = Written.withoutParentheses();
  const std::string Text = quoteInFormat(Source, Value.Range);
  const bool IsNumeral = Value.Range.size() == 1 &&
                         Source.is(Value.Range.Begin, tok::numeric_constant);
  return IsNumeral ? StringRef(Text).rtrim("uUlL").str() : Text;
}

static std::string expectPointer(const Tokens &Source, const Term &Pointer,
                                 bool MustBeSet) {
  return fmt::format("Expected {} to be a {} pointer.",
                     describe(Source, Pointer),
                     MustBeSet ? "non-null" : "null");
}

static std::string expectComparison(const Tokens &Source, Macro Kind,
                                    const Term &Left, const Term &Right) {
  const bool IsEquality = Kind == Macro::Equal || Kind == Macro::NotEqual;
  if (IsEquality && (Left.is(ValueKind::Null) || Right.is(ValueKind::Null)))
    return expectPointer(Source, Left.is(ValueKind::Null) ? Right : Left,
                         Kind == Macro::NotEqual);
  if (Kind == Macro::Equal && Right.is(ValueKind::Bool) && Right.Facts.Constant)
    return fmt::format("Expected {} to be {}.", describe(Source, Left),
                       describe(Source, Right));
  // In the order of Macro.
  static constexpr const char *Relations[] = {"equal to",     "different from",
                                              "greater than", "at least",
                                              "less than",    "at most"};
  return fmt::format("Expected {} to be {} {}.", describe(Source, Left),
                     Relations[size_t(Kind)], describe(Source, Right));
}

static std::string expectAssertion(const Tokens &Source,
                                   const Assertion &Claim) {
  const Term &Subject = *Claim.Subject;
  const Span Range = Subject.Range;
  if (Claim.Expected && Subject.is(Term::Form::Comparison))
    return expectComparison(Source,
                            macroForOperator(Source.spelling(Subject.Operator)),
                            Subject.Parts.front(), Subject.Parts.back());
  if (Subject.is(ValueKind::Pointer) || Subject.is(ValueKind::SmartPointer) ||
      Subject.is(ValueKind::CString) || Subject.is(ValueKind::Buffer))
    return expectPointer(Source, Subject, Claim.Expected);
  if (Subject.isNumber())
    return fmt::format("Expected {} to be {} 0.", describe(Source, Subject),
                       Claim.Expected ? "different from" : "equal to");
  const unsigned Callee = calleeOf(Source, Range);
  if (Callee + 3 == Range.End && Source.is(Callee, "empty") &&
      Source.is(Callee - 1, tok::period))
    return fmt::format("Expected {} {}to be empty.",
                       quoteInFormat(Source, {Range.Begin, Callee - 1}),
                       Claim.Expected ? "" : "not ");
  return fmt::format(
      "Expected {}{} to be {}.", Subject.isLogical() ? "the condition " : "",
      describe(Source, Subject), Claim.Expected ? "true" : "false");
}

std::string expectationOf(const Tokens &Source, const Call &Check) {
  if (const std::optional<Assertion> Claim = assertionOf(Source, Check)) {
    const bool AlwaysFails =
        Claim->Expected && Source.oneLine(Claim->Subject->Range) == "false";
    return AlwaysFails ? "Expected this line never to be reached."
                       : expectAssertion(Source, *Claim);
  }
  if (Check.Kind == Macro::NotNull)
    return expectPointer(Source, Check.Operands.front(), true);
  if (isComparison(Check.Kind))
    return expectComparison(Source, Check.Kind, Check.Operands.front(),
                            Check.Operands.back());
  return "";
}

/// tinyformat looks at the argument's type; the letter only picks a style.
static Conversion hostConversion(const ValueFacts &Facts) {
  switch (Facts.Kind) {
  case ValueKind::Integer:
  case ValueKind::Enum:
  case ValueKind::CudaStatus:
  case ValueKind::ForeignStatus:
    return {"%d", ""};
  case ValueKind::Floating:
    return {"%g", ""};
  case ValueKind::Shape:
    return {"[%s]", ""};
  case ValueKind::String:
    return {"'%s'", ""};
  case ValueKind::Named:
    return {"%s", ""};
  default:
    return {};
  }
}

/// int64_t is `long` on Linux and `long long` on Windows, hence the casts.
Conversion deviceConversion(const ValueFacts &Facts) {
  if (Facts.Kind == ValueKind::Floating)
    return {"%g", ""};
  switch (Facts.Width) {
  case IntegerWidth::Int:
    return {"%d", ""};
  case IntegerWidth::UInt:
    return {"%u", ""};
  case IntegerWidth::Long:
    return {"%lld", "long long"};
  case IntegerWidth::ULong:
    return {"%llu", "unsigned long long"};
  default:
    return {};
  }
}

/// Whether another part of the condition may have changed \p Value.
static bool mayBeChanged(const Tokens &Source, const Term &Value,
                         const Term &Part) {
  if (&Part == &Value || Part.Facts.Pure)
    return false;
  if (!Part.Parts.empty())
    return llvm::any_of(Part.Parts, [&](const Term &Inner) {
      return mayBeChanged(Source, Value, Inner);
    });
  const StringRef Name = Source.spelling(Value.Range.Begin);
  return !Value.Facts.Local || Source.anyOf(Part.Range, [&](unsigned I) {
    return Source.is(I, Name);
  });
}

static StringRef whyUnprintable(const Tokens &Source, const Call &Check,
                                const ComparedValue &Compared,
                                const Conversion &Format) {
  const Term &Value = *Compared.Value;
  if (!Compared.AlwaysEvaluated)
    return "is not always evaluated";
  if (Value.is(ValueKind::Unknown))
    return "has a type that is not known here";
  if (Format.Placeholder.empty())
    return "has a type that is not known to print";
  if (!Value.Facts.Pure)
    return "may have an effect if it is evaluated again";
  if (llvm::any_of(Check.Operands, [&](const Term &Operand) {
        return mayBeChanged(Source, Value, Operand);
      }))
    return "may be changed by the rest of the condition";
  return "";
}

ReceivedValues receivedValuesOf(const Tokens &Source, const Call &Check) {
  ReceivedValues Result;
  std::vector<std::string> Clauses;
  for (const ComparedValue &Compared : comparedValues(Source, Check)) {
    const Term &Value = *Compared.Value;
    const Conversion Format = Check.RunsOn == Side::Device
                                  ? deviceConversion(Value.Facts)
                                  : hostConversion(Value.Facts);
    const std::string Code = Source.oneLine(Value.Range);
    const StringRef Why = whyUnprintable(Source, Check, Compared, Format);
    if (!Why.empty()) {
      if (Result.Declined.empty())
        Result.Declined = "'" + Code + "' " + Why.str();
      continue;
    }
    const std::string Clause =
        quoteInFormat(Source, Value.Range) + " = " + Format.Placeholder.str();
    if (llvm::is_contained(Clauses, Clause))
      continue;
    Clauses.push_back(Clause);
    const bool HasComma = Source.splitAtCommas(Value.Range).size() > 1;
    if (!Format.Cast.empty())
      Result.Arguments.push_back(
          fmt::format("static_cast<{}>({})", Format.Cast.str(), Code));
    else
      Result.Arguments.push_back(HasComma ? "(" + Code + ")" : Code);
  }
  if (!Clauses.empty()) {
    Result.Sentence = "But received " + llvm::join(Clauses, ", ") + ".";
    Result.Declined.clear();
  }
  return Result;
}

} // namespace paddle_tidy
