#ifndef PADDLE_TIDY_TOOL_REPORT_OPERATORTEXT_H
#define PADDLE_TIDY_TOOL_REPORT_OPERATORTEXT_H

#include "matchers/search/Search.h"

namespace paddle_tidy::model {

/// The way of an operator through its files, what its checks demand, an input
/// that it accepts, the inputs that break it, and where the model lost sight of
/// it.
std::string operatorInFull(const OperatorEntry &Entry,
                           const SearchResult &Found);

/// One line on the input that got farthest.
std::string operatorInBrief(const OperatorEntry &Entry,
                            const SearchResult &Found);

} // namespace paddle_tidy::model

#endif
