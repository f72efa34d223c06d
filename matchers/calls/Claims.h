#ifndef PADDLE_TIDY_MATCHERS_CALLS_CLAIMS_H
#define PADDLE_TIDY_MATCHERS_CALLS_CLAIMS_H

#include "matchers/calls/WrittenFile.h"
#include "matchers/prose/Reading.h"

namespace paddle_tidy {

/// What the rules of messages read of \p Written, or null if it has no claim.
const claim::Reading *readingOf(const WrittenFile &File, const Call &Written);

} // namespace paddle_tidy

#endif
