#ifndef PADDLE_TIDY_MATCHERS_CALLS_SYSTEMCALLS_H
#define PADDLE_TIDY_MATCHERS_CALLS_SYSTEMCALLS_H

#include "matchers/calls/Call.h"

namespace paddle_tidy {

/// The call that is spelled like one of the system's, and whose result the
/// statement before \p Check stores for it.
std::optional<Term> storedSystemCall(const Tokens &Source,
                                     const ConditionCall &Check);

/// Whether facts may show that \p Check tests a call of the system.
bool mayTestSystemCall(const Tokens &Source, const ConditionCall &Check);

/// The function of the system that has just set errno whenever \p Check fails,
/// or nothing.
StringRef failedSystemCall(const Tokens &Source, const ConditionCall &Check);

/// Whether \p Check compares what a function of the system has just returned,
/// in any way.
bool testsResultOfSystem(const Tokens &Source, const ConditionCall &Check);

bool showsSystemError(const Tokens &Source, const Message &Error);

} // namespace paddle_tidy

#endif
