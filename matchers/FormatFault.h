#ifndef PADDLE_TIDY_MATCHERS_FORMATFAULT_H
#define PADDLE_TIDY_MATCHERS_FORMATFAULT_H

#include "matchers/Call.h"

namespace paddle_tidy {

enum class FormatFault : std::uint8_t {
  None,
  /// `E("%d"), n`
  OutsideWrapper,
  /// `E(("%d", n))`
  CommaOperator,
  /// `E(text.c_str())`
  RunTimeText,
  /// `E(text + "%d", n)`: only a `const char *` is a format.
  StringAsFormat,
  /// `E("size " + n)`
  PointerArithmetic,
  StrayPercent,
  /// `E("{}", n)`
  Braces,
  /// `E("one ", "two")`
  SplitLiteral,
  Count,
  /// A conversion that the real printf would misread its argument by.
  DeviceType
};

FormatFault formatFaultOf(const Tokens &Source, const Call &Site);

/// Whether the real printf reads \p Value wrongly for \p Spot, by known facts.
bool misreads(const Placeholder &Spot, const Term &Value);

/// Whether the literal argument \p Next reads as more of \p Format. A word or
/// two may well be meant for a %s.
bool continuesFormat(const FormatString &Format, StringRef Next);

/// Whether \p Spot is more likely a percent sign, as in `a % b` or `%PATH%`.
bool looksAccidental(StringRef Text, const Placeholder &Spot);

} // namespace paddle_tidy

#endif
