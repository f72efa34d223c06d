#ifndef PADDLE_TIDY_TOOL_REVISION_H
#define PADDLE_TIDY_TOOL_REVISION_H

#include "tool/Analysis.h"

namespace paddle_tidy {

/// A file with its fixes applied, in memory.
struct Revision {
  const CheckedFile *Before = nullptr;
  /// Sorted and disjoint, in the text of Before.
  std::vector<Edit> Edits;
  /// The new text, and the findings that remain at their new places.
  CheckedFile After;
  /// The findings of Before that it mends.
  std::vector<const Finding *> Mended;
};

/// Applies the fixes of \p Done. Where one fix uncovers or holds up another, it
/// checks the new text again, until nothing changes.
llvm::Expected<std::vector<Revision>> revise(const Request &Asked,
                                             const Analysis &Done);

} // namespace paddle_tidy

#endif
