#ifndef PADDLE_TIDY_TOOL_REPORT_OPERATORREPORT_H
#define PADDLE_TIDY_TOOL_REPORT_OPERATORREPORT_H

#include "tool/config/CommandLine.h"
#include "llvm/Support/Error.h"

namespace paddle_tidy::model {

/// Searches the operators that \p Asked names, or else all forward ones, of the
/// tree around the working directory, and prints what it found.
/// False if a worker failed, which has been reported.
llvm::Expected<bool> reportOperators(const Request &Asked);

} // namespace paddle_tidy::model

#endif
