#ifndef PADDLE_TIDY_MATCHERS_SEARCH_REMEDIES_H
#define PADDLE_TIDY_MATCHERS_SEARCH_REMEDIES_H

#include "matchers/model/Breach.h"
#include "matchers/search/Causes.h"

namespace paddle_tidy::model {

/// The guard for \p Sought and the others of \p All that have its kind and its
/// argument. It stops all of those witnesses, and no input that is known to
/// work: none of the search, none that \p Call finds near a witness, and none
/// that \p OnCpu takes, which may be null. It is empty if no guard does both.
Remedy remedyFor(const Entry &Start, OperatorCall &Call, OperatorCall *OnCpu,
                 const SearchResult &Found, llvm::ArrayRef<Cause> All,
                 const Cause &Sought);

} // namespace paddle_tidy::model

#endif
