#ifndef PADDLE_TIDY_MATCHERS_LOOKUPS_H
#define PADDLE_TIDY_MATCHERS_LOOKUPS_H

#include "matchers/WrittenFile.h"

namespace paddle_tidy {

/// The lookups whose result is dereferenced with no test for null, and the
/// first reads of slots that nothing asks about. The operands of each are the
/// expression to test and the name that it looks for.
std::vector<Call> findUncheckedLookups(const WrittenFile &File);

/// The first token that uses the result of \p Lookup.
unsigned firstUseOf(const Call &Lookup);

} // namespace paddle_tidy

#endif
