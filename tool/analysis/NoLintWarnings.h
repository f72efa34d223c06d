#ifndef PADDLE_TIDY_TOOL_ANALYSIS_NOLINTWARNINGS_H
#define PADDLE_TIDY_TOOL_ANALYSIS_NOLINTWARNINGS_H

#include "matchers/syntax/Tokens.h"

namespace paddle_tidy {

/// Whether a name or glob covers any check.
bool namesCheck(llvm::StringRef Name);

/// Warns of the suppressions in \p Source that cannot work, as a fix would
/// change the code that they were meant to keep.
void warnOfIdleNoLints(StringRef Path, StringRef Text);

} // namespace paddle_tidy

#endif
