#ifndef PADDLE_TIDY_TOOL_FIX_PREVIEW_H
#define PADDLE_TIDY_TOOL_FIX_PREVIEW_H

#include "tool/analysis/Analysis.h"

namespace paddle_tidy {

/// Gives each fix that takes several rounds all that `fix` would write to its
/// call, or `fix --unsafe` for an unsafe one. They are then only to be shown or
/// to be applied alone.
llvm::Error completeFixes(const Request &Asked, Analysis &Done);

} // namespace paddle_tidy

#endif
