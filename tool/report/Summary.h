#ifndef PADDLE_TIDY_TOOL_REPORT_SUMMARY_H
#define PADDLE_TIDY_TOOL_REPORT_SUMMARY_H

#include "tool/fix/Fixer.h"

namespace paddle_tidy {

/// The counts behind the summary.
struct Totals {
  explicit Totals(llvm::ArrayRef<CheckedFile> Files);

  size_t Calls = 0;
  size_t CallsInDoubt = 0;
  size_t CallsWithFacts = 0;
  size_t FunctionsUnread = 0;
  size_t Findings = 0;
  size_t SafeFixes = 0;
  size_t UnsafeFixes = 0;

  struct OfLevel {
    size_t Findings = 0;
    size_t SafeFixes = 0;
  };
  std::array<OfLevel, AllLevels.size()> ByLevel;
  const OfLevel &of(Level Severity) const {
    return ByLevel[static_cast<size_t>(Severity)];
  }
};

/// What was read and found, and the command to run next.
void printSummary(llvm::raw_ostream &Out, const Request &Asked,
                  const Analysis &Done, const std::optional<FixTotals> &Fixed);

} // namespace paddle_tidy

#endif
