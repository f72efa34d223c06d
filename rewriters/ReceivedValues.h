#ifndef PADDLE_TIDY_REWRITERS_RECEIVEDVALUES_H
#define PADDLE_TIDY_REWRITERS_RECEIVEDVALUES_H

#include "matchers/calls/WrittenFile.h"

namespace paddle_tidy {

/// How a value is printed.
struct Conversion {
  /// Empty if the value cannot be printed.
  StringRef Placeholder;
  /// The literal 1 of the type that it must have, if it needs one.
  StringRef Factor;
};

/// For the real printf.
Conversion deviceConversion(const ValueFacts &Facts);

/// \p Code times the factor of \p Format.
std::string widened(const Conversion &Format, StringRef Code);

/// CUDA documents no more values for a printf, and no other conversions.
inline constexpr size_t MostDeviceValues = 32;
bool isDeviceConversion(const Placeholder &Spot);

/// Whether the real printf reads \p Value wrongly for \p Spot, by known facts.
bool misreads(const Placeholder &Spot, const Term &Value);

/// The sentence "But received ..." and the arguments that fill it.
struct ReceivedValues {
  std::string Sentence;
  std::vector<std::string> Arguments;
  /// It ends the sentence before it, which the author has left open.
  bool Continues = false;
  /// It shows more than the two values of a hint line: a shape, a key, a name
  /// or the parts of a sum.
  bool GoesBeyondOperands = false;
  /// Why there is nothing to print, if there is nothing.
  std::string Declined;
};

/// \p AfterExpectation says that the sentence of expectationOf comes just
/// before, which has named the values and the operator.
ReceivedValues receivedValuesOf(const WrittenFile &File,
                                const ConditionCall &Check,
                                bool AfterExpectation);

} // namespace paddle_tidy

#endif
