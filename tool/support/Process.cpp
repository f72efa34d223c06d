#include "tool/support/Process.h"

#include "tool/support/Errors.h"
#include "tool/support/Paths.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include <csignal>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace paddle_tidy {

using llvm::StringRef;

static std::string contentsOf(int Descriptor) {
  const auto Buffer =
      llvm::MemoryBuffer::getOpenFile(Descriptor, "output", -1, false, true);
  return Buffer ? (*Buffer)->getBuffer().str() : "";
}

[[noreturn]] static void become(const std::string &Program,
                                const ProcessRequest &Command,
                                llvm::ArrayRef<int> Streams) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  sigset_t None;
  sigemptyset(&None);
  sigprocmask(SIG_SETMASK, &None, nullptr);
  for (const auto [Number, Stream] : llvm::enumerate(Streams)) {
    dup2(Stream, static_cast<int>(Number));
    // If ours is closed, the stream has its number already, and dup2 leaves it
    // to be closed by exec.
    fcntl(static_cast<int>(Number), F_SETFD, 0);
  }
  std::vector<char *> Arguments;
  Arguments.reserve(Command.Words.size() + 1);
  for (const std::string &Word : Command.Words)
    Arguments.push_back(const_cast<char *>(Word.c_str()));
  Arguments.push_back(nullptr);
  if (chdir(Command.Directory.c_str()) == 0)
    execv(Program.c_str(), Arguments.data());
  llvm::errs() << "cannot run " << Program << " in " << Command.Directory
               << ": " << llvm::sys::StrError();
  _exit(127);
}

llvm::Expected<ProcessResult> runProcess(const ProcessRequest &Command) {
  const std::string &Name = Command.Words.front();
  const auto Program = llvm::sys::findProgramByName(Name);
  if (!Program)
    return failure(Name + " is not installed");
  std::array<int, 3> Streams{};
  for (int &Stream : Streams)
    Stream = memfd_create("stream", MFD_CLOEXEC);
  const bool IsReady =
      !llvm::is_contained(Streams, -1) &&
      pwrite(Streams[0], Command.Input.data(), Command.Input.size(), 0) ==
          static_cast<ssize_t>(Command.Input.size());
  std::signal(SIGCHLD, SIG_DFL);
  const pid_t Child = IsReady ? fork() : -1;
  if (Child == 0)
    become(*Program, Command, Streams);
  int Status = 0;
  const bool Ran = Child > 0 && llvm::sys::RetryAfterSignal(
                                    -1, waitpid, Child, &Status, 0) == Child;
  const std::string Problem = llvm::sys::StrError();
  ProcessResult Result{WIFEXITED(Status) ? WEXITSTATUS(Status)
                                         : -WTERMSIG(Status),
                       contentsOf(Streams[1]), contentsOf(Streams[2])};
  for (const int Stream : Streams)
    close(Stream);
  if (!Ran)
    return failure("cannot run " + Name + ": " + Problem);
  return Result;
}

namespace {
/// A repository as git finds it. Both are empty where it finds none.
struct GitPlace {
  std::string Store;
  std::string Top;
};
} // namespace

/// \p Git are the words that start git.
static GitPlace placeOf(std::vector<std::string> Git, StringRef Directory) {
  Git.insert(Git.end(), {"rev-parse", "--absolute-git-dir", "--show-toplevel"});
  const std::optional<ProcessResult> Done =
      llvm::expectedToOptional(runProcess({Git, Directory.str(), ""}));
  if (!Done || Done->Status != 0)
    return {};
  const auto [Store, Top] = StringRef(Done->Output).rtrim('\n').split('\n');
  return {Store.str(), Top.str()};
}

/// The words that start git for the checkout that holds \p Directory. A hook
/// inherits variables that name one repository, and with GIT_DIR git takes
/// any directory that it starts in for the top of that repository's tree.
static std::vector<std::string> gitFor(StringRef Directory) {
  const char *const Index = std::getenv("GIT_INDEX_FILE");
  const bool NamesTree = std::getenv("GIT_WORK_TREE") != nullptr;
  if ((!Index && !NamesTree && !std::getenv("GIT_DIR")) ||
      !llvm::sys::findProgramByName("git"))
    return {"git"};
  std::vector<std::string> Afresh = {"/usr/bin/env",
                                     "-uGIT_DIR",
                                     "-uGIT_WORK_TREE",
                                     "-uGIT_INDEX_FILE",
                                     "-uGIT_COMMON_DIR",
                                     "-uGIT_OBJECT_DIRECTORY",
                                     "git"};
  static const GitPlace Inherited = placeOf({"git"}, workingDirectory());
  GitPlace Own = placeOf(Afresh, Directory);
  // A tree whose repository lies elsewhere is known only by the variables.
  if (!Inherited.Top.empty() && isWithin(Directory, Inherited.Top) &&
      (Own.Top.empty() || (NamesTree && Own.Store != Inherited.Store &&
                           isWithin(Inherited.Top, Own.Top))))
    Own = Inherited;
  if (Own.Store.empty() || Own.Store != Inherited.Store)
    return Afresh;
  std::vector<std::string> Words = {"/usr/bin/env", "-uGIT_INDEX_FILE",
                                    "GIT_DIR=" + Own.Store,
                                    "GIT_WORK_TREE=" + Own.Top};
  // `git commit -a` has an index of its own, which only that variable names.
  if (Index) {
    const std::string Path = joinPath(Own.Top, Index);
    const StringRef Holder = llvm::sys::path::parent_path(Path);
    if (llvm::sys::fs::equivalent(Holder, Own.Store) ||
        (llvm::sys::fs::is_directory(Holder) &&
         !llvm::sys::fs::exists(Holder + "/HEAD")))
      Words.push_back("GIT_INDEX_FILE=" + Path);
  }
  Words.emplace_back("git");
  return Words;
}

std::string pythonCommand() {
  const StringRef Chosen = std::getenv("PADDLE_TIDY_PYTHON");
  if (Chosen.empty())
    return "python3";
  return Chosen.contains('/') ? joinPath(workingDirectory(), Chosen)
                              : Chosen.str();
}

llvm::Expected<std::string> runGit(StringRef Directory,
                                   std::initializer_list<StringRef> Words,
                                   StringRef Input) {
  ProcessRequest Command{gitFor(Directory), Directory.str(), Input};
  for (const StringRef Word : Words)
    Command.Words.emplace_back(Word);
  llvm::Expected<ProcessResult> Done = runProcess(Command);
  if (!Done)
    return Done.takeError();
  if (Done->Status != 0)
    return failure("git " + *Words.begin() + ": " +
                   StringRef(Done->Errors).trim());
  return std::move(Done->Output);
}

std::string askGit(StringRef Directory,
                   std::initializer_list<StringRef> Words) {
  return StringRef(
             llvm::expectedToOptional(runGit(Directory, Words)).value_or(""))
      .rtrim('\n')
      .str();
}

} // namespace paddle_tidy
