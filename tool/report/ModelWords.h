#ifndef PADDLE_TIDY_TOOL_REPORT_MODELWORDS_H
#define PADDLE_TIDY_TOOL_REPORT_MODELWORDS_H

#include "matchers/model/Outcome.h"
#include "matchers/search/InputWords.h"

namespace paddle_tidy::model {

/// As in "an integer is divided by zero".
std::string describe(const Event &Happened);
std::string describe(Place Where);
std::string describeShapes(const Outcome &Result);

llvm::json::Value toJson(const OperatorEntry &Entry, const Input &Given,
                         const Outcome &Result);

} // namespace paddle_tidy::model

#endif
