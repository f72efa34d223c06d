#ifndef PADDLE_TIDY_TOOL_SUPPORT_PROCESS_H
#define PADDLE_TIDY_TOOL_SUPPORT_PROCESS_H

#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace paddle_tidy {

struct ProcessResult {
  /// If a signal ended it, that signal's number, negated.
  int Status = 0;
  std::string Output;
  std::string Errors;
};

struct ProcessRequest {
  std::vector<std::string> Words;
  std::string Directory;
  llvm::StringRef Input;
};

/// Runs a program to its end. It leaves no file behind, and dies with us.
llvm::Expected<ProcessResult> runProcess(const ProcessRequest &Command);

/// The Python that the user has chosen, or else the one on the path.
std::string pythonCommand();

/// Runs git in \p Directory. The error is what git said.
llvm::Expected<std::string> runGit(llvm::StringRef Directory,
                                   std::initializer_list<llvm::StringRef> Words,
                                   llvm::StringRef Input = "");
/// Git's one line of output; empty if it fails.
std::string askGit(llvm::StringRef Directory,
                   std::initializer_list<llvm::StringRef> Words);

} // namespace paddle_tidy

#endif
