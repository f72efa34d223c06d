#ifndef PADDLE_TIDY_MATCHERS_SEARCH_DISPUTES_H
#define PADDLE_TIDY_MATCHERS_SEARCH_DISPUTES_H

#include "matchers/link/Entries.h"
#include "matchers/model/Dispute.h"

namespace paddle_tidy::model {

/// Whether \p Start can reach the function of \p Asked.
bool mayMeet(const Program &Linked, const Entry &Start, const Dispute &Asked);

/// Searches those of \p Entries that can, with the edge of \p Asked let pass.
Edge settle(const Program &Linked, llvm::ArrayRef<Entry> Entries,
            const Dispute &Asked);

} // namespace paddle_tidy::model

#endif
