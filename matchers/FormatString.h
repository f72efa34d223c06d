#ifndef PADDLE_TIDY_MATCHERS_FORMATSTRING_H
#define PADDLE_TIDY_MATCHERS_FORMATSTRING_H

#include "matchers/Tokens.h"
#include <optional>

namespace paddle_tidy {

/// What a format asks for, by the grammar that printf and tinyformat share.
struct FormatString {
  /// One letter for each argument taken; `*` for a width or precision.
  std::string Conversions;
  /// A `%` that no conversion follows.
  bool Unfinished = false;
};

FormatString parseFormat(StringRef Text);

/// The text of adjacent string literals, for reading only: edits work on the
/// spelling. Nothing if \p Range holds any other token.
std::optional<std::string> literalText(const Tokens &Source, Span Range);

} // namespace paddle_tidy

#endif
