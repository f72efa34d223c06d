#ifndef PADDLE_TIDY_TOOL_GATE_SIDES_H
#define PADDLE_TIDY_TOOL_GATE_SIDES_H

#include "tool/config/CommandLine.h"
#include "tool/gate/Git.h"

namespace paddle_tidy::gate {

/// Which version of the tree is judged, and against which.
struct Sides {
  enum Kind : std::uint8_t { WorkingTree, Index, Commit };

  struct Base {
    std::string Id;
    /// As the user knows it.
    std::string Name;
    /// What --base takes for it, unless it is a side of the index.
    std::string Revision{};
  };

  Kind Judged;
  /// Set for a Commit.
  std::string Tip;
  /// A finding is old if any of them has it. There is at least one.
  std::vector<Base> Bases;

  /// As in "the index with HEAD (1a2b3c4d5e)".
  std::string describe() const;
  /// The options that ask for the same outside a hook, or for the nearest that
  /// can be fixed.
  std::vector<std::string> options() const;
};

/// What the command line asks for, or pre-commit where it runs the gate.
llvm::Expected<Sides> chooseSides(const Request &Asked, const Repository &Git);

} // namespace paddle_tidy::gate

#endif
