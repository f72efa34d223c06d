#include "matchers/calls/TypeRule.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Regex.h"

namespace paddle_tidy {

std::optional<TypeRule> TypeRule::parse(StringRef Line, std::string &Problem) {
  const auto [Type, AfterType] = llvm::getToken(Line);
  const auto [FieldName, AfterField] = llvm::getToken(AfterType);
  const std::optional<Field> Reads =
      llvm::StringSwitch<std::optional<Field>>(FieldName)
          .Case("message", Field::Message)
          .Case("condition", Field::Condition)
          .Case("scope", Field::Scope)
          .Default(std::nullopt);
  StringRef Rest = AfterField.trim();
  const bool Opens = Rest.consume_front("/");
  const auto [Pattern, Reason] = Rest.split("/ ");
  if (!Reads || !Opens || Reason.trim().empty()) {
    Problem = "expected TYPE message|condition|scope /PATTERN/ REASON";
    return std::nullopt;
  }
  if (!isErrorTypeName(Type)) {
    Problem = "'" + Type.str() + "' is none of Paddle's error types";
    return std::nullopt;
  }
  auto Compiled = std::make_shared<llvm::Regex>(
      Pattern,
      Reads == Field::Message ? llvm::Regex::IgnoreCase : llvm::Regex::NoFlags);
  if (!Compiled->isValid(Problem))
    return std::nullopt;
  return TypeRule{Type.str(), *Reads, std::move(Compiled), Reason.trim().str()};
}

bool TypeRule::appliesTo(const Tokens &Source,
                         const ConditionCall &Check) const {
  switch (Reads) {
  case Field::Message:
    return Check.Error.Text && Pattern->match(*Check.Error.Text);
  case Field::Condition:
    return !Check.Operands.empty() &&
           Pattern->match(Source.oneLine({Check.Operands.front().Range.Begin,
                                          Check.Operands.back().Range.End}));
  case Field::Scope:
    return Pattern->match(llvm::join(Check.ScopePath, "::"));
  }
  return false;
}

} // namespace paddle_tidy
