#ifndef PADDLE_TIDY_TOOL_SERVER_SERVER_H
#define PADDLE_TIDY_TOOL_SERVER_SERVER_H

#include "tool/config/CommandLine.h"
#include "tool/support/Errors.h"

namespace paddle_tidy::server {

/// Speaks the Language Server Protocol on stdin and stdout, until told to exit.
ExitStatus serve(const Request &Asked);

} // namespace paddle_tidy::server

#endif
