#ifndef PADDLE_TIDY_TOOL_FIX_REVISION_H
#define PADDLE_TIDY_TOOL_FIX_REVISION_H

#include "tool/analysis/Analysis.h"

namespace paddle_tidy {

inline bool isApplied(const Finding &Found, bool Unsafe) {
  return Found.Remedy.kind() == FixKind::Safe ||
         (Unsafe && Found.Remedy.kind() == FixKind::Unsafe);
}

/// The edits of one call and of the calls inside it. They compile without any
/// other's, and go together or not at all.
struct CallFix {
  /// The bytes of the old text that it covers.
  ByteRange Bytes;
  std::vector<Edit> Edits;
  std::vector<const Finding *> Mended;
};

/// A file with its fixes applied, in memory.
struct Revision {
  const CheckedFile *Before = nullptr;
  /// Sorted and disjoint, in the text of Before.
  std::vector<Edit> Edits;
  /// The new text, and the findings that remain at their new places.
  CheckedFile After;
  /// The findings of Before that it mends.
  std::vector<const Finding *> Mended;

  /// In the order of the text.
  std::vector<CallFix> byCall() const;
};

/// Applies the fixes of \p Done. Where one fix uncovers or holds up another, it
/// checks the new text again, until nothing changes.
llvm::Expected<std::vector<Revision>> revise(const Request &Asked,
                                             const Analysis &Done);

} // namespace paddle_tidy

#endif
