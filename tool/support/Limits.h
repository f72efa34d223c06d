#ifndef PADDLE_TIDY_TOOL_SUPPORT_LIMITS_H
#define PADDLE_TIDY_TOOL_SUPPORT_LIMITS_H

#include "matchers/syntax/Tokens.h"
#include <optional>

namespace paddle_tidy {

/// Paddle's largest handwritten source has half a megabyte.
inline constexpr size_t LargestSourceMiB = 16;
inline constexpr unsigned DeepestNesting = 256;

/// The first line on which brackets and #if blocks nest deeper than that.
std::optional<unsigned> lineNestedTooDeep(const Tokens &Source);

} // namespace paddle_tidy

#endif
