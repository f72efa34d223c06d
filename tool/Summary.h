#ifndef PADDLE_TIDY_TOOL_SUMMARY_H
#define PADDLE_TIDY_TOOL_SUMMARY_H

#include "tool/Analysis.h"

namespace paddle_tidy {

/// The counts behind the summary.
struct Totals {
  explicit Totals(llvm::ArrayRef<CheckedFile> Files);

  size_t Calls = 0;
  size_t CallsInDoubt = 0;
  size_t CallsWithFacts = 0;
  size_t Findings = 0;
  size_t SafeFixes = 0;
  size_t UnsafeFixes = 0;
};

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

/// What was read and found, and the command to run next.
void printSummary(llvm::raw_ostream &Out, const Request &Asked,
                  const Analysis &Done, const std::optional<FixTotals> &Fixed);

} // namespace paddle_tidy

#endif
