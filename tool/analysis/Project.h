#ifndef PADDLE_TIDY_TOOL_ANALYSIS_PROJECT_H
#define PADDLE_TIDY_TOOL_ANALYSIS_PROJECT_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace paddle_tidy {

/// The top of the project that the file \p Path belongs to: its checkout, or
/// else the working directory, or else its own directory.
const std::string &projectTopOf(llvm::StringRef Path);

/// Whether pytest or unittest would take the Python file \p Path for a test, or
/// it lies among the tests of its project.
bool isPythonTest(llvm::StringRef Path);

} // namespace paddle_tidy

#endif
