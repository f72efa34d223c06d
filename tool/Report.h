#ifndef PADDLE_TIDY_TOOL_REPORT_H
#define PADDLE_TIDY_TOOL_REPORT_H

#include "tool/FileResult.h"
#include "llvm/Support/raw_ostream.h"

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

/// What `fix` did, or with --diff would do.
struct FixTotals {
  size_t Findings = 0;
  size_t Files = 0;
  /// Set with --diff.
  std::optional<std::string> Patch;
};

void printText(llvm::raw_ostream &Out, llvm::ArrayRef<CheckedFile> Files);
void printJson(llvm::raw_ostream &Out, llvm::ArrayRef<CheckedFile> Files,
               const std::optional<FixTotals> &Fixed);
void printSummary(llvm::raw_ostream &Out, const Totals &Counts,
                  size_t FilesParsed, const std::optional<FixTotals> &Fixed);

} // namespace paddle_tidy

#endif
