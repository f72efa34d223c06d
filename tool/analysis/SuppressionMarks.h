#ifndef PADDLE_TIDY_TOOL_ANALYSIS_SUPPRESSIONMARKS_H
#define PADDLE_TIDY_TOOL_ANALYSIS_SUPPRESSIONMARKS_H

#include "rewriters/Edit.h"
#include "llvm/ADT/StringRef.h"

namespace paddle_tidy {

/// A suppression that lists its checks, as in `NOLINT(a, b)`. It points into
/// the text of its file.
struct SuppressionMark {
  StringRef Comment;
  /// From its keyword to the end of its list.
  StringRef Whole;
  std::vector<StringRef> Names;

  bool opensBlock() const { return Whole.starts_with("NOLINTBEGIN"); }
  bool closesBlock() const { return Whole.starts_with("NOLINTEND"); }
};

/// Those of a C++ or Python file, in order.
std::vector<SuppressionMark> suppressionMarksIn(StringRef Path, StringRef Text);

/// Takes the names \p Unused out of \p Mark. If none is left, the comment goes.
/// Nothing where that would cut into other words.
std::optional<Edit> withoutNames(StringRef Text, const SuppressionMark &Mark,
                                 llvm::ArrayRef<StringRef> Unused);

} // namespace paddle_tidy

#endif
