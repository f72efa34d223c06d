#ifndef PADDLE_TIDY_TOOL_MODEL_OPERATORTREE_H
#define PADDLE_TIDY_TOOL_MODEL_OPERATORTREE_H

#include "matchers/link/Entries.h"
#include "tool/config/CommandLine.h"
#include "llvm/Support/Error.h"

namespace paddle_tidy::model {

/// Some operators of a Paddle tree, with all the code that they may reach.
struct OperatorTree {
  std::vector<OperatorEntry> Entries;
  Program Linked;
  size_t FilesLowered = 0;
  size_t FilesParsed = 0;
};

/// The operators that \p Asked names, or else all forward ones, of the tree
/// around the working directory.
llvm::Expected<std::unique_ptr<OperatorTree>>
loadOperators(const Request &Asked);

} // namespace paddle_tidy::model

#endif
