#include "matchers/calls/Condition.h"

#include "matchers/calls/Libraries.h"
#include "matchers/syntax/Names.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

/// `Count<8 / 2>(v)` reads as two comparisons where no AST says otherwise.
static bool mayBeTemplateCall(const Tokens &Source, Span Range) {
  bool IsOpen = false;
  return Source.anyOutsideParentheses(Range, [&](unsigned I) {
    IsOpen |= Source.is(I, tok::less) && Source.isName(I - 1) &&
              Source.skip(I, Range.End) == I + 1;
    return IsOpen &&
           (Source.is(I, tok::greater) || Source.is(I, tok::greatergreater)) &&
           (I == Range.last() || Source.isOpener(I + 1) ||
            Source.is(I + 1, tok::coloncolon));
  });
}

static bool isCastToBool(const Tokens &Source, const Term &Value) {
  return Value.is(Term::Form::Cast) &&
         Source.is(Value.Range.Begin + 2, "bool") &&
         Source.is(Value.Range.Begin + 3, tok::greater);
}

bool isBoolean(const Tokens &Source, const Term &Value) {
  const Term &Bare = Value.withoutParentheses();
  if (!Bare.is(ValueKind::Unknown))
    return Bare.is(ValueKind::Bool);
  if (Bare.is(Term::Form::Cast))
    return isCastToBool(Source, Bare);
  return (Bare.isLogical() && !mayBeTemplateCall(Source, Bare.Range)) ||
         slotQueryOf(Source, Bare).has_value();
}

/// Reads `x == true`, `false != x` and their kin.
static std::optional<Assertion>
truthTest(const Tokens &Source, const std::optional<Comparison> &Test) {
  if (!Test || !isEquality(Test->Kind))
    return std::nullopt;
  for (const auto &[Side, Other] : {std::pair(Test->Right, Test->Left),
                                    std::pair(Test->Left, Test->Right)}) {
    const Span Literal = Side->Range;
    const bool IsTrue = Source.is(Literal.Begin, "true");
    if (Literal.size() == 1 && (IsTrue || Source.is(Literal.Begin, "false")))
      return Assertion{Other, IsTrue == (Test->Kind == Relation::Equal)};
  }
  return std::nullopt;
}

static Assertion peel(const Tokens &Source, Assertion Current) {
  const Term &Subject = Current.Subject->withoutParentheses();
  // A move adds this cast, and the check must read the same afterwards.
  if (isCastToBool(Source, Subject))
    return peel(Source, {&Subject.Parts.front(), Current.Expected});
  if (Subject.is(Term::Form::Not)) {
    const Term &Inner = Subject.Parts.front().withoutParentheses();
    if (isBoolean(Source, Inner) || Inner.isNumber() ||
        Inner.is(ValueKind::Pointer) || Inner.is(ValueKind::SmartPointer))
      return peel(Source, {&Inner, !Current.Expected});
  }
  const std::optional<Assertion> Inner =
      truthTest(Source, comparisonIn(Source, Subject));
  if (Inner && isBoolean(Source, *Inner->Subject))
    return peel(Source, {Inner->Subject, Inner->Expected == Current.Expected});
  return {&Subject, Current.Expected};
}

std::optional<Assertion> assertionOf(const Tokens &Source,
                                     const ConditionCall &Check) {
  if (Check.Operands.empty())
    return std::nullopt;
  if (Check.Kind == Macro::Enforce || Check.Kind == Macro::InOut)
    return peel(Source, {&Check.Operands.front(), true});
  const std::optional<Assertion> Test =
      truthTest(Source, comparedOperands(Check));
  if (Test && isBoolean(Source, *Test->Subject))
    return peel(Source, *Test);
  return std::nullopt;
}

std::optional<Comparison> comparisonIn(const Tokens &Source, const Term &Test) {
  const Term &Bare = Test.withoutParentheses();
  const std::optional<Relation> Kind =
      Bare.is(Term::Form::Comparison)
          ? relationForOperator(Source.spelling(Bare.Operator))
          : std::nullopt;
  if (!Kind)
    return std::nullopt;
  return Comparison{*Kind, &Bare.Parts.front(), &Bare.Parts.back()};
}

std::optional<Comparison> comparedOperands(const ConditionCall &Check) {
  const std::optional<Relation> Kind = relationOf(Check.Kind);
  if (!Kind || Check.Operands.empty())
    return std::nullopt;
  return Comparison{*Kind, &Check.Operands.front(), &Check.Operands.back()};
}

std::optional<Comparison> comparisonOf(const Tokens &Source,
                                       const ConditionCall &Check) {
  if (const std::optional<Assertion> Asserted = assertionOf(Source, Check))
    return Asserted->Expected ? comparisonIn(Source, *Asserted->Subject)
                              : std::nullopt;
  return comparedOperands(Check);
}

std::optional<std::string> slotName(const Tokens &Source, Span Argument) {
  const unsigned Callee = calleeOf(Source, Argument);
  if (Callee == Argument.End || !Source.is(Callee, "GradVarName"))
    return literalText(Source, Argument);
  const auto Inner = slotName(Source, {Callee + 2, Argument.last()});
  return Inner ? std::optional(*Inner + "@GRAD") : std::nullopt;
}

std::optional<SlotQuery> slotQueryOf(const Tokens &Source, const Term &Value) {
  const unsigned Callee = calleeOf(Source, Value.Range);
  if (Callee == Value.Range.End ||
      !(Value.is(ValueKind::Bool) || Value.is(ValueKind::Unknown)))
    return std::nullopt;
  StringRef Role = Source.spelling(Callee);
  Role.consume_back("s");
  if (!Role.consume_front("Has") || (Role != "Input" && Role != "Output"))
    return std::nullopt;
  const Span Argument{Callee + 2, Value.Range.last()};
  if (Source.splitAtCommas(Argument).size() != 1)
    return std::nullopt;
  return SlotQuery{Role, Value.Range, Argument, slotName(Source, Argument)};
}

std::optional<SlotQuery> requiredSlot(const Tokens &Source,
                                      const ConditionCall &Check) {
  const std::optional<Assertion> Asserted = assertionOf(Source, Check);
  if (!Asserted || !Asserted->Expected)
    return std::nullopt;
  return slotQueryOf(Source, *Asserted->Subject);
}

bool checksCudaStatus(const Tokens &Source, const ConditionCall &Check) {
  const auto *Own = Check.as<CheckCall>();
  if (!Own || Own->is<StreamCall>() || Check.Kind != Macro::Enforce ||
      Check.Operands.empty())
    return false;
  const Term &Value = Check.Operands.front().withoutParentheses();
  if (!Value.is(ValueKind::Unknown))
    return Value.is(ValueKind::CudaStatus);
  const unsigned Callee = calleeOf(Source, Value.Range);
  return Callee != Value.Range.End && !Own->CallsOwnFunction &&
         !Source.is(Callee - 1, tok::period) &&
         !Source.is(Callee - 1, tok::arrow) &&
         lists("cudaError_t cudnnStatus_t cublasStatus_t curandStatus_t "
               "ncclResult_t",
               cudaStatusOf(Source.spelling(Callee)));
}

static constexpr StringRef ValueIsNeverCompared =
    "a value stands where the message belongs, and the check never compares it";

/// A stream may begin with any value, but not with one that runs into the first
/// word of a sentence.
static StringRef whyStreamIsBroken(const Tokens &Source,
                                   const StreamCall &Check) {
  const std::vector<Term> &Pieces = Check.Error.Values;
  const std::string Next =
      Pieces.size() > 1 ? literalText(Source, Pieces[1].Range).value_or("")
                        : "";
  if (Next.empty() || !llvm::isAlpha(Next.front()) ||
      !StringRef(Next).contains(' '))
    return "";
  if (Check.Kind == Macro::Throw)
    return isBoolean(Source, Pieces.front())
               ? "PD_THROW takes no condition, so it always throws"
               : "";
  const bool ComparesNumbers = Pieces.front().isNumber() &&
                               !Pieces.front().Facts.Character &&
                               !isBoolean(Source, Check.Operands.front());
  return ComparesNumbers || isBoolean(Source, Pieces.front())
             ? ValueIsNeverCompared
             : "";
}

StringRef whyBroken(const Tokens &Source, const CheckCall &Check) {
  if (Check.Kind == Macro::InOut || !Check.Unreadable.empty())
    return "";
  if (Check.Operands.size() == 1) {
    const Term &Tested = Check.Operands.front().withoutParentheses();
    if (Tested.is(ValueKind::StringLiteral) || Tested.is(ValueKind::Error) ||
        errorTypeOf(Source, Tested.Range) != Tested.Range.End)
      return "the message stands where the condition belongs, so the check "
             "never fires";
  }
  if (const auto *Streamed = Check.as<StreamCall>())
    return whyStreamIsBroken(Source, *Streamed);
  const Message &Error = Check.Error;
  if (Error.isAbsent() || Error.isTyped(Source) == Answer::Yes)
    return "";
  if (Check.Kind == Macro::Throw)
    return Error.ErrorType.empty() && !Error.Values.empty() &&
                   isBoolean(Source, Error.Format)
               ? "PADDLE_THROW takes no condition, so it always throws"
               : "";
  const Answer IsText = Error.isText(Source);
  const bool MessageFollows =
      !Error.Values.empty() &&
      (Error.Values.front().is(ValueKind::StringLiteral) ||
       errorTypeOf(Source, Error.Values.front().Range) !=
           Error.Values.front().Range.End);
  const bool IsValue =
      IsText == Answer::No && !Error.Format.is(ValueKind::Other);
  if (IsValue || (IsText != Answer::Yes && MessageFollows))
    return ValueIsNeverCompared;
  return "";
}

} // namespace paddle_tidy
