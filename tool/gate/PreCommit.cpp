#include "tool/gate/PreCommit.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"
#include <unistd.h>

namespace paddle_tidy {

using llvm::StringRef;

static std::string variable(StringRef Name) {
  return llvm::sys::Process::GetEnv(Name).value_or("");
}

/// Its parser takes the start of a long option, and short ones in a bunch.
static bool isFilesOption(StringRef Word) {
  Word = Word.split('=').first;
  if (Word.consume_front("--"))
    return !Word.empty() && (StringRef("all-files").starts_with(Word) ||
                             StringRef("files").starts_with(Word));
  return Word.consume_front("-") && Word.ltrim('v').starts_with("a");
}

/// No variable tells of these options, so only its command line can.
static bool parentNamesFiles() {
  const auto Line = llvm::MemoryBuffer::getFileAsStream(
      "/proc/" + llvm::Twine(getppid()) + "/cmdline");
  return Line &&
         llvm::any_of(llvm::split((*Line)->getBuffer(), '\0'), isFilesOption);
}

std::optional<PreCommitRun> preCommitRun() {
  if (variable("PRE_COMMIT") != "1")
    return std::nullopt;
  // Git names the index to the hooks of a commit, and to no others.
  return PreCommitRun{
      variable("PRE_COMMIT_FROM_REF"), variable("PRE_COMMIT_TO_REF"),
      !variable("GIT_INDEX_FILE").empty(),
      !variable("PRE_COMMIT_REMOTE_NAME").empty(), parentNamesFiles()};
}

} // namespace paddle_tidy
