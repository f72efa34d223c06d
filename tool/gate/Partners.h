#ifndef PADDLE_TIDY_TOOL_GATE_PARTNERS_H
#define PADDLE_TIDY_TOOL_GATE_PARTNERS_H

#include "tool/analysis/FileResult.h"
#include "tool/gate/Likeness.h"
#include "llvm/ADT/DenseSet.h"

namespace paddle_tidy::gate {

using FindingSet = llvm::DenseSet<const Finding *>;

/// The findings of \p After that have a partner in \p Before. On the witnesses
/// of \p Unsettled, the model lost sight of the base.
FindingSet findPartnered(llvm::ArrayRef<CheckedFile> Before,
                         llvm::ArrayRef<CheckedFile> After, Whereabouts Code,
                         ArrivalFinder ArrivalOf, const FindingSet &Unsettled);

} // namespace paddle_tidy::gate

#endif
