#ifndef PADDLE_TIDY_MATCHERS_CALLS_SITE_H
#define PADDLE_TIDY_MATCHERS_CALLS_SITE_H

#include "matchers/calls/Message.h"
#include "matchers/syntax/Directives.h"

namespace paddle_tidy {

/// Which processor may run some code.
enum class Processor : std::uint8_t { Host, Device, Unknown };

/// Tells the types that derive from Site apart.
enum class Construct : std::uint8_t {
  Check,
  Stream,
  Glog,
  SelfReporting,
  Status,
  Error,
  Format,
  Expression
};

/// A stretch of code that a finding can be about, and what a fix may write
/// there.
struct Site {
  explicit Site(Construct What) : What(What) {}
  virtual ~Site() = default;

  const Construct What;
  Span Range;
  /// The macro whose body holds it, if any.
  const Define *InDefine = nullptr;
  Processor RunsOn = Processor::Host;
  /// The names of the namespaces and classes around it, outermost first.
  std::vector<std::string> ScopePath;

  /// How the error types' namespace is spelled here; empty if unknown.
  std::string ErrorNamespace;
  /// Whether that spelling was found to name them.
  Answer NamespaceResolves = Answer::Unknown;
  /// Paddle's check macros are defined here in every build.
  bool CanUseMacros = false;
  /// OP_INOUT_CHECK is defined here, and the names in its body resolve.
  bool CanUseInOut = false;

  template <typename T> bool is() const { return T::covers(What); }
  /// Null unless it is a \p T.
  template <typename T> const T *as() const {
    return is<T>() ? static_cast<const T *>(this) : nullptr;
  }
  template <typename T> T *as() {
    return is<T>() ? static_cast<T *>(this) : nullptr;
  }

  /// Whether \p Part names a parameter of the macro that holds it.
  bool usesParameter(const Tokens &Source, Span Part) const {
    return InDefine && Source.anyOf(Part, [&](unsigned I) {
      return llvm::is_contained(InDefine->Parameters, Source.spelling(I));
    });
  }
  bool isVariadicParameter(const Tokens &Source, unsigned TokenIndex) const {
    return InDefine && InDefine->Variadic &&
           Source.is(TokenIndex, InDefine->Parameters.back());
  }
};

/// What a check of code reports.
struct Expression : Site {
  Expression() : Site(Construct::Expression) {}
  static bool covers(Construct What) { return What == Construct::Expression; }

  /// The value that is at fault. The gate and SARIF know the finding by it.
  Span Subject;
};

} // namespace paddle_tidy

#endif
