#ifndef PADDLE_TIDY_MATCHERS_CALLS_SYSTEMCALLS_H
#define PADDLE_TIDY_MATCHERS_CALLS_SYSTEMCALLS_H

#include "matchers/calls/WrittenFile.h"

namespace paddle_tidy {

/// The function of the system that has just set errno whenever \p Check fails,
/// or nothing.
StringRef failedSystemCall(const WrittenFile &File, const ConditionCall &Check);

bool showsSystemError(const Tokens &Source, const Message &Error);

} // namespace paddle_tidy

#endif
