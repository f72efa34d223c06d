#ifndef PADDLE_TIDY_MATCHERS_COMPAREDVALUES_H
#define PADDLE_TIDY_MATCHERS_COMPAREDVALUES_H

#include "matchers/Call.h"

namespace paddle_tidy {

struct ComparedValue {
  const Term *Value = nullptr;
  /// It has been evaluated whenever the check fails.
  bool AlwaysEvaluated = false;
};

/// The values that a check compares, in order. Constants, flags, pointers and
/// iterators are left out: a message gains nothing from them.
std::vector<ComparedValue> comparedValues(const Tokens &Source,
                                          const Call &Check);

/// Whether the message shows one of them, or what it was computed from.
bool printsComparedValue(const Tokens &Source, const Call &Check);

} // namespace paddle_tidy

#endif
