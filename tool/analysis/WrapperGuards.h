#ifndef PADDLE_TIDY_TOOL_ANALYSIS_WRAPPERGUARDS_H
#define PADDLE_TIDY_TOOL_ANALYSIS_WRAPPERGUARDS_H

#include "tool/model/OperatorSearch.h"

namespace paddle_tidy {

/// Drops each breach whose witness every Python wrapper of its operator
/// refuses. One of an operator with no wrapper stays. \p Cache may be null.
llvm::Error dropRefusedByWrappers(const Request &Asked, const Overlay &Texts,
                                  ResultCache *Cache,
                                  model::BreachesByFile &Breaches);

} // namespace paddle_tidy

#endif
