#ifndef PADDLE_TIDY_MATCHERS_RUN_REMEDIES_H
#define PADDLE_TIDY_MATCHERS_RUN_REMEDIES_H

#include "matchers/model/Breach.h"
#include "matchers/run/Causes.h"

namespace paddle_tidy::model {

/// The guard for \p Sought and the others of \p All that have its kind and its
/// argument. It is tried on every input of the search: it stops all of those
/// witnesses, and changes no run that came to its end. It is empty if no guard
/// does both.
Remedy remedyFor(const Entry &Start, const SearchResult &Found,
                 llvm::ArrayRef<Cause> All, const Cause &Sought);

} // namespace paddle_tidy::model

#endif
