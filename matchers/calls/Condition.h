#ifndef PADDLE_TIDY_MATCHERS_CALLS_CONDITION_H
#define PADDLE_TIDY_MATCHERS_CALLS_CONDITION_H

#include "matchers/calls/Call.h"

namespace paddle_tidy {

/// "Subject is Expected", with the parentheses, negations, casts to bool and
/// `== true` around the subject taken off.
struct Assertion {
  const Term *Subject = nullptr;
  bool Expected = true;
};

/// What a plain check, or a comparison with true or false, asserts.
std::optional<Assertion> assertionOf(const Tokens &Source,
                                     const ConditionCall &Check);

/// Two values, and the relation between them.
struct Comparison {
  Relation Kind = Relation::Equal;
  const Term *Left = nullptr;
  const Term *Right = nullptr;
};

std::optional<Comparison> comparisonIn(const Tokens &Source, const Term &Test);
/// The operands of a comparison macro, as they are written.
std::optional<Comparison> comparedOperands(const ConditionCall &Check);
/// The comparison that must hold for the check to pass, however it is written.
std::optional<Comparison> comparisonOf(const Tokens &Source,
                                       const ConditionCall &Check);

/// From its first operand to its last.
inline Span conditionOf(const CheckCall &Check) {
  return {Check.Operands.front().Range.Begin, Check.Operands.back().Range.End};
}

/// Its value is a bool, by its type or else by its form.
bool isBoolean(const Tokens &Source, const Term &Value);

/// A call such as `ctx->HasInput("X")`.
struct SlotQuery {
  /// "Input" or "Output".
  StringRef Role;
  Span Range;
  Span Argument;
  /// The slot's name where it is constant; `X@GRAD` for GradVarName("X").
  std::optional<std::string> Name;
};

std::optional<SlotQuery> slotQueryOf(const Tokens &Source, const Term &Value);
/// The query, if the check asserts only that a slot is set.
std::optional<SlotQuery> requiredSlot(const Tokens &Source,
                                      const ConditionCall &Check);
std::optional<std::string> slotName(const Tokens &Source, Span Argument);

/// A plain check of a CUDA library's result, known by type or else by name.
bool checksCudaStatus(const Tokens &Source, const ConditionCall &Check);

/// Why the check does not test what its author meant, or nothing.
StringRef whyBroken(const Tokens &Source, const CheckCall &Check);

} // namespace paddle_tidy

#endif
