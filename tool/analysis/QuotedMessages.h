#ifndef PADDLE_TIDY_TOOL_ANALYSIS_QUOTEDMESSAGES_H
#define PADDLE_TIDY_TOOL_ANALYSIS_QUOTEDMESSAGES_H

#include "tool/analysis/Analysis.h"

namespace paddle_tidy {

/// Makes unsafe each fix of \p Done that a test, handler or doctest of its
/// project would notice, whichever files were checked.
void spareQuotedMessages(const Request &Asked, Analysis &Done);

} // namespace paddle_tidy

#endif
