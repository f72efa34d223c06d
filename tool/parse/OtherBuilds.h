#ifndef PADDLE_TIDY_TOOL_PARSE_OTHERBUILDS_H
#define PADDLE_TIDY_TOOL_PARSE_OTHERBUILDS_H

#include "matchers/calls/WrittenFile.h"
#include <map>

namespace paddle_tidy {

/// The macros of Paddle's builds, such as PADDLE_WITH_XPU, that bring more
/// checks of \p File into its parse and hide none. \p Given says of each macro
/// that the flags name whether they define it.
std::vector<std::string>
macrosForMoreChecks(const WrittenFile &File,
                    std::map<std::string, bool, std::less<>> Given);

} // namespace paddle_tidy

#endif
