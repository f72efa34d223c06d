#ifndef PADDLE_TIDY_TOOL_GATE_CHANGE_H
#define PADDLE_TIDY_TOOL_GATE_CHANGE_H

#include "tool/gate/Sides.h"

namespace paddle_tidy {

/// Some files, sorted, in some version of their tree.
struct Version {
  std::vector<std::string> Paths;
  Overlay Texts;
};

/// The sources that a change touches, on each side of it.
struct Change {
  Version Before;
  Version After;

  /// Drops the files whose two texts count as the same.
  void dropAlike(
      llvm::function_ref<bool(StringRef Path, StringRef Old, StringRef New)>
          AreAlike);
};

/// The change since each base of \p Chosen. It tells of the links and settings
/// files in it, and leaves the index and the working tree alone.
llvm::Expected<std::vector<Change>> readChanges(const Repository &Git,
                                                const Sides &Chosen);

} // namespace paddle_tidy

#endif
