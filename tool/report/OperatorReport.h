#ifndef PADDLE_TIDY_TOOL_REPORT_OPERATORREPORT_H
#define PADDLE_TIDY_TOOL_REPORT_OPERATORREPORT_H

#include "tool/model/OperatorTree.h"

namespace paddle_tidy::model {

/// Searches each operator of \p Tree in a worker, and prints what it found.
/// False if a worker failed, which has been reported.
llvm::Expected<bool> reportOperators(const Request &Asked,
                                     const OperatorTree &Tree);

} // namespace paddle_tidy::model

#endif
