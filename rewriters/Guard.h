#ifndef PADDLE_TIDY_REWRITERS_GUARD_H
#define PADDLE_TIDY_REWRITERS_GUARD_H

#include "matchers/WrittenFile.h"
#include "rewriters/Proposal.h"

namespace paddle_tidy {

/// An unsafe fix that puts \p Statement before the statement that holds the
/// token \p Use, for \p Site.
Proposal guardBefore(const WrittenFile &File, const Call &Site, unsigned Use,
                     std::string Statement, StringRef Risk);

} // namespace paddle_tidy

#endif
