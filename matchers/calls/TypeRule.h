#ifndef PADDLE_TIDY_MATCHERS_CALLS_TYPERULE_H
#define PADDLE_TIDY_MATCHERS_CALLS_TYPERULE_H

#include "matchers/calls/Call.h"
#include <memory>

namespace llvm {
class Regex;
} // namespace llvm

namespace paddle_tidy {

/// A project's own rule for choosing an error type.
struct TypeRule {
  enum class Field : std::uint8_t { Message, Condition, Scope };

  /// Reads a line such as `Unavailable message /redis/ the store is down`.
  /// Sets \p Problem if it is no such line.
  static std::optional<TypeRule> parse(StringRef Line, std::string &Problem);

  bool appliesTo(const Tokens &Source, const ConditionCall &Check) const;

  std::string Type;
  Field Reads = Field::Message;
  std::shared_ptr<llvm::Regex> Pattern;
  std::string Reason;
};

} // namespace paddle_tidy

#endif
