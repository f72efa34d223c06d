#ifndef PADDLE_TIDY_MATCHERS_CALLS_COMPAREDVALUES_H
#define PADDLE_TIDY_MATCHERS_CALLS_COMPAREDVALUES_H

#include "matchers/calls/Call.h"

namespace paddle_tidy {

struct ComparedValue {
  const Term *Value = nullptr;
  /// It has been evaluated whenever the check fails.
  bool AlwaysEvaluated = false;
  /// The failure itself tells it, so only the shape around it is of use.
  bool IsCertain = false;
};

/// The values that a check compares, in order, or the one that has ended a
/// choice. Constants, flags, pointers, iterators and values that the failure
/// forces are left out: a message gains nothing from them.
std::vector<ComparedValue> comparedValues(const Tokens &Source,
                                          const ConditionCall &Check);

/// The tests of a condition such as `a && b`, any one of which may be the one
/// that failed. None if there is only one.
std::vector<const Term *> possibleCauses(const Tokens &Source,
                                         const ConditionCall &Check);

/// Whether the failure forces a value that facts may show to be part of a
/// shape.
bool hasCertainValue(const Tokens &Source, const ConditionCall &Check);

/// The key or place that a check asks about, if its message prints no value.
const RelatedValue *unprintedDetail(const ConditionCall &Check);

/// Whether \p Method is `is_gpu` or its kin, and whether a check tests only
/// that.
bool isDeviceQuery(StringRef Method);
bool asksForDevice(const Tokens &Source, const ConditionCall &Check);

/// "launch()" for `ret = launch(...)` just before a check of `ret == 0`.
std::string storedCallee(const Tokens &Source, const ConditionCall &Check);

/// The object that a check is about, if its message is being written anew and
/// prints no value.
const RelatedValue *unnamedHolder(const Tokens &Source,
                                  const ConditionCall &Check);

/// Whether the message shows \p Value, or what it was computed from.
bool printsValue(const Tokens &Source, const Message &Error, const Term &Value);
/// The same, for any of the compared values.
bool printsComparedValue(const Tokens &Source, const ConditionCall &Check);

} // namespace paddle_tidy

#endif
