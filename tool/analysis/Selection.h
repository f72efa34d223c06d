#ifndef PADDLE_TIDY_TOOL_ANALYSIS_SELECTION_H
#define PADDLE_TIDY_TOOL_ANALYSIS_SELECTION_H

#include "tool/analysis/Analysis.h"

namespace paddle_tidy {

/// The real path of a file that need not be on disk yet.
std::string resolvedPath(StringRef Path);

/// Checks what the command line names: directories, files, some lines of a
/// file, or the text on stdin.
llvm::Expected<Analysis> analyzeSelection(const Request &Asked);

} // namespace paddle_tidy

#endif
