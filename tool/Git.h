#ifndef PADDLE_TIDY_TOOL_GIT_H
#define PADDLE_TIDY_TOOL_GIT_H

#include "tool/Snapshot.h"
#include "llvm/Support/Error.h"

namespace paddle_tidy {

/// The C++ and CUDA files that a change touches, on each side of it.
struct Change {
  Snapshot Before;
  Snapshot After;
  /// The top of the checkout.
  std::string Top;
};

/// The working tree, untracked files included, against its merge base with
/// \p Revision. Like stagedChange, it writes nothing to the repository.
llvm::Expected<Change> changeSince(llvm::StringRef Revision);
/// The index against HEAD.
llvm::Expected<Change> stagedChange();

} // namespace paddle_tidy

#endif
