#ifndef PADDLE_TIDY_TOOL_FIXER_H
#define PADDLE_TIDY_TOOL_FIXER_H

#include "tool/Summary.h"

namespace paddle_tidy {

/// Writes the fixes to disk, each file wholly or not at all, and leaves in
/// \p Done the findings that remain. For patches it changes neither.
llvm::Expected<FixTotals> fix(const Request &Asked, Analysis &Done);

} // namespace paddle_tidy

#endif
