#ifndef PADDLE_TIDY_TOOL_FIX_SUPPRESSION_H
#define PADDLE_TIDY_TOOL_FIX_SUPPRESSION_H

#include "tool/analysis/FileResult.h"

namespace paddle_tidy {

/// A comment that silences \p Checks at the byte \p Offset. There is none after
/// a backslash in Python.
std::optional<Edit> suppressionAt(const CheckedFile &File, unsigned Offset,
                                  llvm::ArrayRef<StringRef> Checks);

} // namespace paddle_tidy

#endif
