#ifndef PADDLE_TIDY_MATCHERS_SYNTAX_FORMATSTRING_H
#define PADDLE_TIDY_MATCHERS_SYNTAX_FORMATSTRING_H

#include "matchers/syntax/Tokens.h"
#include <optional>

namespace paddle_tidy {

/// A `%` and what follows it, by position in the format's text.
struct Placeholder {
  ByteRange Chars;
  /// Zero if no conversion follows.
  char Letter = 0;
  /// Its modifier, such as `ll` or `z`.
  std::string Size{};
  /// The index of the argument that it prints.
  unsigned Argument = 0;
};

/// What a format asks for, by the grammar that printf and tinyformat share.
struct FormatString {
  /// One letter for each argument taken; `*` for a width or precision.
  std::string Conversions;
  /// A `%` that no conversion follows.
  bool Unfinished = false;
  std::vector<Placeholder> Placeholders;
};

FormatString parseFormat(StringRef Text);

/// Whether \p Spot is the `% d` in "size % dim".
bool beginsWord(StringRef Text, const Placeholder &Spot);

/// Whether \p Spot is more likely a percent sign, as in `a % b` or `%PATH%`.
bool looksAccidental(StringRef Text, const Placeholder &Spot);

/// Whether the literal argument \p Next reads as more of \p Format. A word or
/// two may well be meant for a %s.
bool continuesFormat(const FormatString &Format, StringRef Next);

/// "The size is " and "shape [" lead up to a value.
bool leadsUpToValue(StringRef Text);

/// The fields of a format in the style of fmt and Python: `{}`, `{0}`, `{:x}`.
std::vector<ByteRange> findBraceFields(StringRef Text);

/// The full-width sign of each `％d` and its kin.
std::vector<ByteRange> findWidePercents(StringRef Text);

/// Adjacent string literals, decoded.
struct Literal {
  std::string Text;
  /// For each character, where the file spells it as itself, or NotSpelled.
  std::vector<unsigned> Offsets;

  /// An escape, a raw string or a macro such as PRId64 gave the character.
  static constexpr unsigned NotSpelled = ~0U;
};

/// Nothing if \p Range holds any other token.
std::optional<Literal> decodeLiterals(const Tokens &Source, Span Range);
std::optional<std::string> literalText(const Tokens &Source, Span Range);

} // namespace paddle_tidy

#endif
