#ifndef PADDLE_TIDY_MATCHERS_CALLS_CALL_H
#define PADDLE_TIDY_MATCHERS_CALLS_CALL_H

#include "matchers/calls/Message.h"
#include "matchers/calls/Site.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"

namespace paddle_tidy {

enum class Macro : std::uint8_t {
  Equal,
  NotEqual,
  Greater,
  GreaterEqual,
  Less,
  LessEqual,
  Enforce,
  NotNull,
  Throw,
  InOut
};

StringRef macroName(Macro Kind);
std::optional<Macro> macroNamed(StringRef Name);
inline bool isComparison(Macro Kind) { return Kind <= Macro::LessEqual; }
/// The operator of a comparison macro.
StringRef operatorOf(Macro Kind);
/// The comparison macro for an operator such as `<=`.
Macro macroForOperator(StringRef Operator);

/// The comparison that holds with the sides swapped.
Macro mirrored(Macro Kind);
/// The comparison that holds when \p Kind does not.
Macro negated(Macro Kind);

/// A project's own macros that take the arguments of one of Paddle's.
using WrapperMacros = llvm::StringMap<Macro>;

/// A call that carries a message, as written and with the facts about it.
struct Call : Site {
  using Site::Site;
  static bool covers(Construct What) { return What != Construct::Expression; }

  Message Error;
  /// Why its arguments cannot be told apart, or nothing.
  StringRef Unreadable;
  /// It is spelled like glog's macro or Paddle's error, but is another
  /// library's.
  bool IsForeign = false;
  /// A value of its message is a macro that stands for several.
  bool HasListMacro = false;

  /// What it tests, if anything.
  virtual llvm::ArrayRef<Term> operands() const { return {}; }
  unsigned closingParenthesis() const { return Range.last(); }
  /// A pack stands among the arguments of its format.
  bool hasUncountedValues(const Tokens &Source) const;
  /// The types of its operands and of its message are known.
  bool hasFullFacts(const Tokens &Source) const;
};

/// An `errors::X(...)` that is not the message of a check.
struct ErrorCall : Call {
  ErrorCall() : Call(Construct::Error) {}
  static bool covers(Construct What) { return What == Construct::Error; }
};

/// `string::Sprintf` and its kin.
struct FormatCall : Call {
  FormatCall() : Call(Construct::Format) {}
  static bool covers(Construct What) { return What == Construct::Format; }
};

/// A macro that fails unless a condition holds, or always.
struct ConditionCall : Call {
  ConditionCall(Construct What, Macro Kind) : Call(What), Kind(Kind) {}
  static bool covers(Construct What) {
    return What == Construct::Check || What == Construct::Glog;
  }

  /// The macro of Paddle's that it is, or acts like.
  Macro Kind;
  /// The condition, or the two values compared.
  std::vector<Term> Operands;
  /// An operand names a macro whose body has a bare comma.
  bool ExpandsToComma = false;

  llvm::ArrayRef<Term> operands() const override { return Operands; }
};

/// One of Paddle's check macros.
struct CheckCall : ConditionCall {
  explicit CheckCall(Macro Kind) : ConditionCall(Construct::Check, Kind) {}
  static bool covers(Construct What) { return What == Construct::Check; }

  bool IsWrapper = false;
  /// The settings call it a wrapper, but its definition takes other arguments.
  bool IsFalseWrapper = false;
  /// The tree declares the function that the condition calls, and not as one
  /// that returns a status.
  bool CallsOwnFunction = false;
};

/// glog's CHECK or LOG(FATAL), with its `<<` chain.
struct GlogCall : ConditionCall {
  explicit GlogCall(Macro Kind) : ConditionCall(Construct::Glog, Kind) {}
  static bool covers(Construct What) { return What == Construct::Glog; }
};

} // namespace paddle_tidy

#endif
