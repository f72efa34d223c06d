#ifndef PADDLE_TIDY_TOOL_REPRODUCE_REPRODUCE_H
#define PADDLE_TIDY_TOOL_REPRODUCE_REPRODUCE_H

#include "tool/config/CommandLine.h"
#include "tool/support/Errors.h"

namespace paddle_tidy {

/// The command `reproduce`: writes a test for each finding of the search, runs
/// the tests if asked to, and reports.
ExitStatus reproduce(const Request &Asked);

} // namespace paddle_tidy

#endif
