#ifndef PADDLE_TIDY_TOOL_GATE_GATE_H
#define PADDLE_TIDY_TOOL_GATE_GATE_H

#include "tool/analysis/Analysis.h"

namespace paddle_tidy::gate {

/// Checks the files that a change touches, and keeps only the findings that
/// the change adds.
llvm::Expected<Analysis> analyzeChange(const Request &Asked);

} // namespace paddle_tidy::gate

#endif
