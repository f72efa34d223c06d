#ifndef PADDLE_TIDY_TOOL_PARSE_INSTALLEDPADDLE_H
#define PADDLE_TIDY_TOOL_PARSE_INSTALLEDPADDLE_H

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace paddle_tidy {

/// The include directories of the Paddle that the user's Python has, or else of
/// one in a `.venv` or `venv` at or above \p Path. It says which it has found.
std::vector<std::string> installedPaddleFor(llvm::StringRef Path);

} // namespace paddle_tidy

#endif
