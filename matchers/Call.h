#ifndef PADDLE_TIDY_MATCHERS_CALL_H
#define PADDLE_TIDY_MATCHERS_CALL_H

#include "matchers/Directives.h"
#include "matchers/Message.h"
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

/// Which processor may run a call.
enum class Side : std::uint8_t { Host, Device, Unknown };

struct SlotFault;

/// The kinds of call that a check can be about.
enum class Construct : std::uint8_t {
  /// One of Paddle's check macros.
  Check,
  /// An `errors::X(...)` that is not the message of such a macro.
  Error,
  /// `string::Sprintf` and its kin.
  Format,
  /// glog's CHECK or LOG(FATAL), with its `<<` chain.
  Glog,
  /// A slot's name that the operator does not declare.
  Slot,
  /// A lookup or a read of a slot that nothing has checked.
  Lookup
};

/// One call as written, with the facts about it.
struct Call {
  Construct What = Construct::Check;
  /// The macro that it is, or that acts like it. Throw if it tests nothing.
  Macro Kind = Macro::Enforce;
  bool IsWrapper = false;
  /// From the macro's name through the closing parenthesis.
  Span Range;
  /// The condition, or the two values compared.
  std::vector<Term> Operands;
  /// For OP_INOUT_CHECK: the role as the format, then name and operator.
  Message Error;
  /// The macro whose body holds it, if any.
  const Define *InDefine = nullptr;
  /// Why its arguments cannot be told apart, or nothing.
  StringRef Unreadable;
  Side RunsOn = Side::Host;

  /// The names of the namespaces and classes around it, outermost first.
  std::vector<std::string> ScopePath;
  /// How the error types' namespace is spelled here; empty if unknown.
  std::string ErrorNamespace;
  /// Whether that spelling was found to name them.
  Fact NamespaceResolves = Fact::Unknown;
  /// Paddle's check macros are defined here in every build.
  bool CanUseMacros = false;
  /// OP_INOUT_CHECK is defined here, and the names in its body resolve.
  bool CanUseInOut = false;
  /// The tree declares the function that the condition calls, and not as one
  /// that returns a status.
  bool CallsOwnFunction = false;
  /// It is spelled like glog's macro or Paddle's error, but is another
  /// library's.
  bool IsForeign = false;
  /// A value of its message is a macro that stands for several.
  bool HasListMacro = false;
  /// An operand names a macro whose body has a bare comma.
  bool ExpandsToComma = false;

  /// For a slot, what is wrong with it.
  const SlotFault *Undeclared = nullptr;

  bool is(Construct Other) const { return What == Other; }
  unsigned closingParenthesis() const { return Range.last(); }
  /// Whether \p Part names a parameter of the macro that holds the call.
  bool usesParameter(const Tokens &Source, Span Part) const;
  bool isVariadicParameter(const Tokens &Source, unsigned TokenIndex) const {
    return InDefine && InDefine->Variadic &&
           Source.is(TokenIndex, InDefine->Parameters.back());
  }
  /// A pack stands among the arguments of its format.
  bool hasUncountedValues(const Tokens &Source) const;
  /// The types of its operands and of its message are known.
  bool hasFullFacts(const Tokens &Source) const;
};

} // namespace paddle_tidy

#endif
