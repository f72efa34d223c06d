#ifndef PADDLE_TIDY_MATCHERS_CALLS_CALL_H
#define PADDLE_TIDY_MATCHERS_CALLS_CALL_H

#include "matchers/calls/Message.h"
#include "matchers/calls/Site.h"
#include "matchers/syntax/Relation.h"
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
/// What a comparison macro demands of its operands. Nothing for the others.
std::optional<Relation> relationOf(Macro Kind);
Macro macroFor(Relation Kind);
inline bool isComparison(Macro Kind) { return relationOf(Kind).has_value(); }

/// The arguments that a check macro takes.
struct Signature {
  /// The macro that has the same operands.
  Macro Kind;
  /// Its message is streamed, as PD_CHECK's is.
  bool Streams = false;
  /// It takes a type and then one text, as C10_THROW_ERROR does.
  bool IsTypeAndText = false;
};
/// Nothing unless \p Name is one of Paddle's check macros, or of PyTorch's.
std::optional<Signature> signatureOf(StringRef Name);

/// A project's own macros that take the arguments of one of Paddle's.
using WrapperMacros = llvm::StringMap<Signature>;

/// Whether an author writes the message of such a call.
inline bool hasOwnMessage(Construct What) {
  return What == Construct::Check || What == Construct::Stream ||
         What == Construct::Error || What == Construct::Format;
}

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

/// `string::Sprintf`, and the macros that only hand a format on.
struct FormatCall : Call {
  FormatCall() : Call(Construct::Format) {}
  static bool covers(Construct What) { return What == Construct::Format; }

  /// It raises its text, as IR_THROW does.
  bool IsError = false;
};

/// A check whose macro writes the error, such as PADDLE_ENFORCE_XDNN_SUCCESS or
/// PADDLE_ENFORCE_LE_INT_MAX. It has no message, and its label is no format.
struct SelfReportingCall : Call {
  SelfReportingCall() : Call(Construct::SelfReporting) {}
  static bool covers(Construct What) {
    return What == Construct::SelfReporting;
  }
};

/// A statement that calls a GPU or XPU library, and may drop its status.
struct StatusCall : Call {
  StatusCall() : Call(Construct::Status) {}
  static bool covers(Construct What) { return What == Construct::Status; }

  /// The token that names the function.
  unsigned Callee = 0;
};

/// What has led to a throw: the value that has matched no case of a `switch` or
/// of an `if` chain, or the test of the `if` that holds it.
struct Choice {
  /// As it is written in the head of the statement.
  Term Subject;
  /// Another case or a jump may lead to the default, or a name in it is
  /// declared anew.
  bool MayDiffer = false;
  /// How many string literals it was compared with.
  unsigned Literals = 0;
  /// The subject is the test, which has held.
  bool IsTest = false;
};

/// A macro that fails unless a condition holds, or always.
struct ConditionCall : Call {
  ConditionCall(Construct What, Macro Kind) : Call(What), Kind(Kind) {}
  static bool covers(Construct What) {
    return What == Construct::Check || What == Construct::Stream ||
           What == Construct::Glog;
  }

  /// The macro of Paddle's that it is, or acts like.
  Macro Kind;
  /// The condition, or the two values compared.
  std::vector<Term> Operands;
  /// An operand names a macro whose body has a bare comma.
  bool ExpandsToComma = false;
  /// Set if it always throws, and begins a branch of a choice.
  std::optional<Choice> Ends;
  /// The call whose result the statement before stores in what it tests.
  std::optional<Term> Stored;

  llvm::ArrayRef<Term> operands() const override { return Operands; }
  /// The test of the `if` that it is the answer to, if any.
  const Term *guard() const {
    return Ends && Ends->IsTest ? &Ends->Subject : nullptr;
  }
  /// It ends a choice in which no case has matched.
  bool matchedNoCase() const { return Ends && !Ends->IsTest; }
  /// That test, or else its operands.
  llvm::ArrayRef<Term> tested() const {
    return guard() ? llvm::ArrayRef(*guard()) : operands();
  }
};

/// One of Paddle's check macros, in either grammar.
struct CheckCall : ConditionCall {
  explicit CheckCall(Macro Kind, Construct What = Construct::Check)
      : ConditionCall(What, Kind) {}
  static bool covers(Construct What) {
    return What == Construct::Check || What == Construct::Stream;
  }

  bool IsWrapper = false;
  /// Its definition takes other arguments than its name or the settings say.
  bool IsFalseWrapper = false;
  /// The tree declares the function that the condition calls, and not as one
  /// that returns a status.
  bool CallsOwnFunction = false;
};

/// PD_CHECK or PD_THROW. It takes no error type, adds no hint line, and has no
/// variants.
struct StreamCall : CheckCall {
  explicit StreamCall(Macro Kind) : CheckCall(Kind, Construct::Stream) {}
  static bool covers(Construct What) { return What == Construct::Stream; }
};

/// glog's CHECK or LOG(FATAL), with its `<<` chain.
struct GlogCall : ConditionCall {
  explicit GlogCall(Macro Kind) : ConditionCall(Construct::Glog, Kind) {}
  static bool covers(Construct What) { return What == Construct::Glog; }
};

} // namespace paddle_tidy

#endif
