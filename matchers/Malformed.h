#ifndef PADDLE_TIDY_MATCHERS_MALFORMED_H
#define PADDLE_TIDY_MATCHERS_MALFORMED_H

#include "matchers/WrittenFile.h"

namespace paddle_tidy {

/// How a check fails to test what its author meant, or nothing.
StringRef whyMalformed(const WrittenFile &File, const Call &Check);

/// Whether the types of its values could show that the check is malformed.
bool mayBeMalformed(const WrittenFile &File, const Call &Check);

} // namespace paddle_tidy

#endif
