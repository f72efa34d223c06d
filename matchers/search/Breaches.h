#ifndef PADDLE_TIDY_MATCHERS_SEARCH_BREACHES_H
#define PADDLE_TIDY_MATCHERS_SEARCH_BREACHES_H

#include "matchers/link/Entries.h"
#include "matchers/model/Breach.h"

namespace paddle_tidy::model {

/// Searches each of \p Entries, which start in one source. A kernel answers
/// only for what breaks after its InferMeta, which is an entry of its own
/// source. \p OfCpu may have the CPU's kernels of another device's entries.
/// \p Replays are tried besides the inputs of the search.
SourceResult findBreaches(const Program &Linked, llvm::ArrayRef<Entry> Entries,
                          SearchScope Scope, const Program *OfCpu = nullptr,
                          llvm::ArrayRef<Replay> Replays = {});

} // namespace paddle_tidy::model

#endif
