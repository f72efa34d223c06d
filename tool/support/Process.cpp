#include "tool/support/Process.h"

#include "tool/support/Errors.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/MemoryBuffer.h"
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
  ProcessResult Result{WIFEXITED(Status) ? WEXITSTATUS(Status) : -1,
                       contentsOf(Streams[1]), contentsOf(Streams[2])};
  for (const int Stream : Streams)
    close(Stream);
  if (!Ran)
    return failure("cannot run " + Name + ": " + Problem);
  return Result;
}

llvm::Expected<std::string> runGit(StringRef Directory,
                                   std::initializer_list<StringRef> Words,
                                   StringRef Input) {
  ProcessRequest Command{{"git"}, Directory.str(), Input};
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
