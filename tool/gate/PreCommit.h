#ifndef PADDLE_TIDY_TOOL_GATE_PRECOMMIT_H
#define PADDLE_TIDY_TOOL_GATE_PRECOMMIT_H

#include <optional>
#include <string>

namespace paddle_tidy::gate {

/// Why pre-commit or prek runs us. It runs a hook with the same command
/// for a commit, for a push and in CI.
struct PreCommitRun {
  /// Empty unless it has a range of commits.
  std::string From;
  std::string To;
  bool IsCommit = false;
  bool IsPush = false;
  /// The branch that a pull request goes to, if GitHub runs it for one.
  std::string TargetBranch;
};

/// None if pre-commit does not run us.
std::optional<PreCommitRun> preCommitRun();

} // namespace paddle_tidy::gate

#endif
