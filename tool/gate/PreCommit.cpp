#include "tool/gate/PreCommit.h"

#include "llvm/Support/Process.h"

namespace paddle_tidy::gate {

using llvm::StringRef;

static std::string variable(StringRef Name) {
  return llvm::sys::Process::GetEnv(Name).value_or("");
}

std::optional<PreCommitRun> preCommitRun() {
  if (variable("PRE_COMMIT") != "1")
    return std::nullopt;
  // Git names the index to the hooks of a commit, and to no others.
  return PreCommitRun{
      variable("PRE_COMMIT_FROM_REF"), variable("PRE_COMMIT_TO_REF"),
      !variable("GIT_INDEX_FILE").empty(),
      !variable("PRE_COMMIT_REMOTE_NAME").empty(), variable("GITHUB_BASE_REF")};
}

} // namespace paddle_tidy::gate
