#ifndef PADDLE_TIDY_TOOL_FIX_DIFF_H
#define PADDLE_TIDY_TOOL_FIX_DIFF_H

#include "rewriters/Edit.h"
#include "tool/support/Lines.h"

namespace paddle_tidy {

/// Sorted, disjoint \p Edits as a patch for `git apply` or `patch -p1`.
std::string unifiedDiff(StringRef Path, StringRef Text,
                        llvm::ArrayRef<Edit> Edits);

/// The number of lines that such a patch adds. \p Old are the lines of \p Text.
unsigned linesAdded(StringRef Text, const Lines &Old,
                    llvm::ArrayRef<Edit> Edits);

} // namespace paddle_tidy

#endif
