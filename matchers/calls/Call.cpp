#include "matchers/calls/Call.h"

#include "llvm/ADT/STLExtras.h"
#include <array>

namespace paddle_tidy {

// In the order of Macro.
static constexpr std::array<llvm::StringLiteral, 10> MacroNames = {
    "PADDLE_ENFORCE_EQ", "PADDLE_ENFORCE_NE",       "PADDLE_ENFORCE_GT",
    "PADDLE_ENFORCE_GE", "PADDLE_ENFORCE_LT",       "PADDLE_ENFORCE_LE",
    "PADDLE_ENFORCE",    "PADDLE_ENFORCE_NOT_NULL", "PADDLE_THROW",
    "OP_INOUT_CHECK"};

StringRef macroName(Macro Kind) { return MacroNames[size_t(Kind)]; }

std::optional<Macro> macroNamed(StringRef Name) {
  const auto *Found = llvm::find(MacroNames, Name);
  if (Found == MacroNames.end())
    return std::nullopt;
  return Macro(Found - MacroNames.begin());
}

std::optional<Signature> signatureOf(StringRef Name) {
  if (Name == "PD_CHECK" || Name == "TORCH_CHECK" ||
      Name == "STD_TORCH_CHECK" || Name == "TORCH_INTERNAL_ASSERT")
    return Signature{Macro::Enforce, true};
  if (Name == "PD_THROW" || Name == "C10_THROW_ERROR")
    return Signature{Macro::Throw, true, Name != "PD_THROW"};
  const std::optional<Macro> Kind = macroNamed(Name);
  return Kind ? std::optional(Signature{*Kind}) : std::nullopt;
}

std::optional<Relation> relationOf(Macro Kind) {
  for (const Relation Each : AllRelations)
    if (macroFor(Each) == Kind)
      return Each;
  return std::nullopt;
}

Macro macroFor(Relation Kind) {
  switch (Kind) {
  case Relation::Equal:
    return Macro::Equal;
  case Relation::NotEqual:
    return Macro::NotEqual;
  case Relation::Greater:
    return Macro::Greater;
  case Relation::GreaterEqual:
    return Macro::GreaterEqual;
  case Relation::Less:
    return Macro::Less;
  case Relation::LessEqual:
    return Macro::LessEqual;
  }
  llvm_unreachable("every relation has a case");
}

bool Call::hasUncountedValues(const Tokens &Source) const {
  return HasListMacro || llvm::any_of(Error.Values, [&](const Term &Value) {
           const unsigned Last = Value.Range.last();
           return Source.is(Last, tok::ellipsis) ||
                  isVariadicParameter(Source, Last);
         });
}

bool Call::hasFullFacts(const Tokens &Source) const {
  return Unreadable.empty() &&
         (!is<CheckCall>() || Error.isTyped(Source) != Answer::Unknown) &&
         llvm::none_of(operands(),
                       [](const Term &Operand) {
                         return Operand.is(ValueKind::Unknown);
                       }) &&
         !(is<CheckCall>() && as<CheckCall>()->Ends &&
           as<CheckCall>()->Ends->Subject.is(ValueKind::Unknown));
}

} // namespace paddle_tidy
