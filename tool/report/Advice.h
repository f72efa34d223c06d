#ifndef PADDLE_TIDY_TOOL_REPORT_ADVICE_H
#define PADDLE_TIDY_TOOL_REPORT_ADVICE_H

#include "tool/analysis/Analysis.h"

namespace paddle_tidy {

/// \p Word as a shell takes it, with no quotes that could clash with those
/// around a command.
std::string shellWord(StringRef Word);

/// A hook may have the program where the user's shell does not look.
std::string programName();

/// The command that mends what \p Done has found, at \p Lowest and above. It
/// runs as it is printed, also outside the hook that printed it.
std::string fixCommand(const Request &Asked, const Analysis &Done,
                       std::optional<Level> Lowest, bool Unsafe = false);

} // namespace paddle_tidy

#endif
