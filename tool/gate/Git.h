#ifndef PADDLE_TIDY_TOOL_GATE_GIT_H
#define PADDLE_TIDY_TOOL_GATE_GIT_H

#include "tool/support/Paths.h"
#include "llvm/Support/Error.h"

namespace paddle_tidy {

/// Some files, in some version of their tree.
struct Version {
  std::vector<std::string> Paths;
  Overlay Texts;
};

/// The sources that a change touches, on each side of it.
struct Change {
  Version Before;
  Version After;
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
