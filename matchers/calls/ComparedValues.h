#ifndef PADDLE_TIDY_MATCHERS_CALLS_COMPAREDVALUES_H
#define PADDLE_TIDY_MATCHERS_CALLS_COMPAREDVALUES_H

#include "matchers/calls/Call.h"

namespace paddle_tidy {

struct ComparedValue {
  const Term *Value = nullptr;
  /// It has been evaluated whenever the check fails.
  bool AlwaysEvaluated = false;
};

/// The values that a check compares, in order. Constants, flags, pointers and
/// iterators are left out: a message gains nothing from them.
std::vector<ComparedValue> comparedValues(const Tokens &Source,
                                          const ConditionCall &Check);

/// The key or place that a check asks about, if its message prints no value.
const RelatedValue *unprintedDetail(const ConditionCall &Check);

/// Whether the message shows \p Value, or what it was computed from.
bool printsValue(const Tokens &Source, const Message &Error, const Term &Value);
/// The same, for any of the compared values.
bool printsComparedValue(const Tokens &Source, const ConditionCall &Check);

} // namespace paddle_tidy

#endif
