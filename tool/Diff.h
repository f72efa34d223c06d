#ifndef PADDLE_TIDY_TOOL_DIFF_H
#define PADDLE_TIDY_TOOL_DIFF_H

#include "rewriters/Edit.h"

namespace paddle_tidy {

/// Sorted, disjoint \p Edits as a patch for `git apply` or `patch -p1`.
std::string unifiedDiff(StringRef Path, StringRef Text,
                        llvm::ArrayRef<Edit> Edits);

} // namespace paddle_tidy

#endif
