#ifndef PADDLE_TIDY_TOOL_GATE_CHANGE_H
#define PADDLE_TIDY_TOOL_GATE_CHANGE_H

#include "tool/gate/Sides.h"

namespace paddle_tidy::gate {

/// One version of a checkout.
struct Version {
  /// Its C++, CUDA and Python files and the fragments that they may include,
  /// sorted.
  std::vector<std::string> Sources;
  /// Where it differs from the disk. An empty text hides a file.
  Overlay Texts;
};

struct Comparison {
  struct Base {
    Version Tree;
    /// The sources and lists of operators that differ, sorted.
    std::vector<std::string> Changed;
  };

  Version Judged;
  std::vector<Base> Bases;
};

/// The versions that \p Chosen names. It tells of the links, submodules and
/// settings files that differ, and leaves the index and the working tree alone.
llvm::Expected<Comparison> readChanges(const Repository &Git,
                                       const Sides &Chosen);

} // namespace paddle_tidy::gate

#endif
