#ifndef PADDLE_TIDY_TOOL_REVIEW_INTERACTIVE_H
#define PADDLE_TIDY_TOOL_REVIEW_INTERACTIVE_H

#include "tool/analysis/Analysis.h"
#include "tool/support/Errors.h"

namespace paddle_tidy {

/// Offers each complete fix of \p Done on the terminal. An accepted one is on
/// disk before the next question.
ExitStatus fixInteractively(const Analysis &Done);

} // namespace paddle_tidy

#endif
