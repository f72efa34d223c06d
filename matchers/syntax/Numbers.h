#ifndef PADDLE_TIDY_MATCHERS_SYNTAX_NUMBERS_H
#define PADDLE_TIDY_MATCHERS_SYNTAX_NUMBERS_H

#include "matchers/syntax/Tokens.h"
#include <optional>

namespace paddle_tidy {

/// A numeric literal, as Clang reads it: `010` is 8.
struct Number {
  bool IsFloating = false;
  /// Its value, if that is whole and fits.
  std::optional<long long> Whole;
};

/// Nothing unless \p Range is one such literal, with or without a minus.
std::optional<Number> numberAt(const Tokens &Source, Span Range);

inline bool isNumber(const Tokens &Source, Span Range, long long Value) {
  return numberAt(Source, Range).value_or(Number()).Whole == Value;
}

} // namespace paddle_tidy

#endif
