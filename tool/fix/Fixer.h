#ifndef PADDLE_TIDY_TOOL_FIX_FIXER_H
#define PADDLE_TIDY_TOOL_FIX_FIXER_H

#include "tool/analysis/Analysis.h"

namespace paddle_tidy {

/// What `fix` did, or with --diff or --patches would do.
struct FixTotals {
  size_t Findings = 0;
  /// By the path of each file that changes.
  std::map<std::string, std::vector<Edit>> Edits;
  /// Set with --diff.
  std::optional<std::string> Patch;
  /// With --patches, their number.
  std::optional<size_t> Series;
  /// With --verify, the sources that the compiler gave up on.
  std::optional<size_t> Unverified;
  /// For the HTML report: the files as they were.
  std::vector<CheckedFile> Before;

  bool writes() const { return !Patch && !Series; }
};

/// It fails if the disk no longer has the text of \p File.
llvm::Error replaceFile(const CheckedFile &File, StringRef Text);

/// Writes the fixes to disk, each file wholly or not at all, and leaves in
/// \p Done the findings that remain. For patches it changes neither.
llvm::Expected<FixTotals> fix(const Request &Asked, Analysis &Done);

} // namespace paddle_tidy

#endif
