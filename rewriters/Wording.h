#ifndef PADDLE_TIDY_REWRITERS_WORDING_H
#define PADDLE_TIDY_REWRITERS_WORDING_H

#include "matchers/Call.h"

namespace paddle_tidy {

/// An expression as it may stand inside a format's string literal.
std::string quoteInFormat(const Tokens &Source, Span Expression);

/// A sentence that states what the condition asks for, ready for a format.
/// Empty for a call that has no condition.
std::string expectationOf(const Tokens &Source, const Call &Check);

/// How a value is printed.
struct Conversion {
  /// Empty if the value cannot be printed.
  StringRef Placeholder;
  /// The type to cast to first, if any.
  StringRef Cast;
};

/// For the real printf.
Conversion deviceConversion(const ValueFacts &Facts);

/// The sentence "But received ..." and the arguments that fill it.
struct ReceivedValues {
  std::string Sentence;
  std::vector<std::string> Arguments;
  /// Why there is nothing to print, if there is nothing.
  std::string Declined;
};

ReceivedValues receivedValuesOf(const Tokens &Source, const Call &Check);

} // namespace paddle_tidy

#endif
