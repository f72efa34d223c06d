#ifndef PADDLE_TIDY_CHECKS_CALLS_MALFORMEDCHECK_H
#define PADDLE_TIDY_CHECKS_CALLS_MALFORMEDCHECK_H

#include "matchers/calls/WrittenFile.h"

namespace paddle_tidy {

/// How a check fails to test what its author meant, or nothing.
std::string whyMalformed(const WrittenFile &File, const CheckCall &Check);

} // namespace paddle_tidy

#endif
