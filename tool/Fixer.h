#ifndef PADDLE_TIDY_TOOL_FIXER_H
#define PADDLE_TIDY_TOOL_FIXER_H

#include "tool/FileResult.h"
#include "llvm/Support/Error.h"

namespace paddle_tidy {

inline bool isApplied(const Finding &Found, bool Unsafe) {
  return Found.Fix == FixKind::Safe || (Unsafe && Found.Fix == FixKind::Unsafe);
}

/// The edits of the fixes that are to be applied, sorted.
std::vector<Edit> editsToApply(const CheckedFile &File, bool Unsafe);

/// Writes the fixes to disk, all or none. Afterwards \p File holds the new
/// text and the findings that remain, at their new places.
llvm::Error applyFixes(CheckedFile &File, bool Unsafe);

} // namespace paddle_tidy

#endif
