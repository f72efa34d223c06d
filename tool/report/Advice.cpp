#include "tool/report/Advice.h"

#include "tool/gate/PreCommit.h"
#include "tool/support/LogText.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"

namespace paddle_tidy {

std::string shellWord(StringRef Word) {
  return backslashed(Word, " \t'\"\\$&;()*?[]<>|#`!{}~");
}

std::string programName() {
  if (!gate::preCommitRun())
    return "paddle-tidy";
  const auto Found = llvm::sys::findProgramByName("paddle-tidy");
  const std::optional<std::string> OfHook =
      llvm::sys::Process::GetEnv("VIRTUAL_ENV");
  return Found && !(OfHook && isWithin(*Found, *OfHook))
             ? "paddle-tidy"
             : llvm::sys::fs::getMainExecutable(nullptr, nullptr);
}

std::string fixCommand(const Request &Asked, const Analysis &Done,
                       std::optional<Level> Lowest, bool Unsafe) {
  const bool IsGate = Asked.What == Command::Gate;
  std::vector<std::string> Words{programName(), IsGate ? "gate" : "fix"};
  llvm::append_range(Words, Done.SideOptions);
  if (IsGate)
    Words.emplace_back("--fix");
  if (Lowest)
    llvm::append_values(Words, "--level", nameOf(*Lowest).str());
  if (Unsafe)
    Words.emplace_back("--unsafe");
  if (!Asked.Checks.empty())
    Words.push_back("--checks=" + Asked.Checks);
  if (!Asked.BuildDirectory.empty())
    llvm::append_values(Words, "-p", Asked.BuildDirectory);
  if (Asked.SystemHeaders)
    Words.emplace_back("--system-headers");
  if (Asked.Shards > 1)
    llvm::append_values(Words, "--shard",
                        std::to_string(Asked.Shard) + "/" +
                            std::to_string(Asked.Shards));
  if (!Asked.StdinPath.empty())
    Words.push_back(Asked.StdinPath);
  if (Asked.Paths != std::vector<std::string>{"."})
    llvm::append_range(Words, Asked.Paths);
  if (!Asked.CompilerFlags.empty())
    Words.emplace_back("--");
  llvm::append_range(Words, Asked.CompilerFlags);
  return logText(llvm::join(llvm::map_range(Words, shellWord), " "));
}

} // namespace paddle_tidy
