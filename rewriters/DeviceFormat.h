#ifndef PADDLE_TIDY_REWRITERS_DEVICEFORMAT_H
#define PADDLE_TIDY_REWRITERS_DEVICEFORMAT_H

#include "matchers/syntax/FormatString.h"
#include "matchers/syntax/Term.h"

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

} // namespace paddle_tidy

#endif
