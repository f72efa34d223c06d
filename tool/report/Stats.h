#ifndef PADDLE_TIDY_TOOL_REPORT_STATS_H
#define PADDLE_TIDY_TOOL_REPORT_STATS_H

#include "tool/analysis/FileResult.h"
#include "tool/config/CommandLine.h"
#include "llvm/Support/raw_ostream.h"

namespace paddle_tidy {

/// Prints the total, valid and invalid calls by directory and by check.
void printStats(llvm::raw_ostream &Out, llvm::ArrayRef<CheckedFile> Files,
                const Request &Asked);

} // namespace paddle_tidy

#endif
