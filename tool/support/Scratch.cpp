#include "tool/support/Scratch.h"

#include "tool/support/Errors.h"
#include "tool/support/Paths.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include <csignal>
#include <fcntl.h>
#include <filesystem>
#include <sys/wait.h>
#include <unistd.h>

namespace paddle_tidy {

static constexpr int Interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

// A signal handler cannot remove a tree, and a kill runs no handler. So a
// second process waits on a pipe, and removes it when the pipe is written to or
// closes.
static pid_t Owner = 0;
static pid_t Janitor = 0;
static int JanitorPipe = -1;

static void callJanitor() {
  if (getpid() == Owner && write(JanitorPipe, "", 1) == 1)
    waitpid(Janitor, nullptr, 0);
}

static void onInterrupt(int Signal) {
  callJanitor();
  std::signal(Signal, SIG_DFL);
  raise(Signal);
}

[[noreturn]] static void serveAsJanitor(const std::string &Path, int Listener) {
  setsid();
  char Byte = 0;
  llvm::sys::RetryAfterSignal(-1, read, Listener, &Byte, 1);
  // A compiler that is still dying may add a file meanwhile.
  constexpr int Tries = 5;
  std::error_code Wrong;
  for (int Try = 0; Try < Tries && std::filesystem::exists(Path, Wrong); ++Try)
    std::filesystem::remove_all(Path, Wrong);
  _exit(0);
}

llvm::Expected<std::unique_ptr<Scratch>> Scratch::create() {
  llvm::SmallString<128> Made;
  if (const std::error_code Wrong =
          llvm::sys::fs::createUniqueDirectory("paddle-tidy", Made))
    return failure("cannot create a temporary directory: " + Wrong.message());
  const std::string Path = joinPath(workingDirectory(), Made);
  std::array<int, 2> Pipe{};
  Janitor = pipe2(Pipe.data(), O_CLOEXEC) == 0 ? fork() : -1;
  if (Janitor < 0) {
    const std::string Problem = llvm::sys::StrError();
    rmdir(Path.c_str());
    return failure("cannot start a process: " + Problem);
  }
  close(Pipe[Janitor == 0 ? 1 : 0]);
  if (Janitor == 0)
    serveAsJanitor(Path, Pipe[0]);
  Owner = getpid();
  JanitorPipe = Pipe[1];
  for (const int Signal : Interrupts)
    if (std::signal(Signal, onInterrupt) == SIG_IGN)
      std::signal(Signal, SIG_IGN);
  return std::unique_ptr<Scratch>(new Scratch(Path));
}

Scratch::~Scratch() {
  callJanitor();
  Owner = 0;
  close(JanitorPipe);
}

} // namespace paddle_tidy
