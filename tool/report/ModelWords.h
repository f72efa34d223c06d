#ifndef PADDLE_TIDY_TOOL_REPORT_MODELWORDS_H
#define PADDLE_TIDY_TOOL_REPORT_MODELWORDS_H

#include "matchers/model/Outcome.h"
#include "matchers/operators/OperatorEntry.h"
#include "llvm/Support/JSON.h"

namespace paddle_tidy::model {

// All English about a run is made here, and is never read back.

/// As in "x float32 [2, 0], axis -1".
std::string describe(const OperatorEntry &Entry, const Input &Given);
/// As in "an integer is divided by zero".
std::string describe(const Event &Happened);
std::string describe(Place Where);
std::string describeShapes(const Outcome &Result);

llvm::json::Value toJson(const OperatorEntry &Entry, const Input &Given,
                         const Outcome &Result);

} // namespace paddle_tidy::model

#endif
