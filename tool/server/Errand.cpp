#include "tool/server/Errand.h"

#include "tool/support/Errors.h"
#include "tool/support/Workers.h"
#include "llvm/Support/FileSystem.h"
#include <array>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace paddle_tidy::server {

Errand::Errand(llvm::function_ref<Result()> Work) {
  std::array<int, 2> Ends{};
  if (pipe2(Ends.data(), O_CLOEXEC) != 0)
    return;
  Pipe = Ends[0];
  Child = fork();
  if (Child != 0) {
    close(Ends[1]);
    return;
  }
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  // Those two belong to the protocol.
  dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  preferHugePages();
  Result Done = Work();
  llvm::json::Value Reply = nullptr;
  if (Done)
    Reply = std::move(*Done);
  else
    Reply = utf8(llvm::toString(Done.takeError()));
  llvm::raw_fd_ostream(Ends[1], /*shouldClose=*/true) << Reply;
  _exit(0);
}

Errand::~Errand() {
  if (Child > 0) {
    kill(Child, SIGTERM);
    waitpid(Child, nullptr, 0);
  }
  close(Pipe);
}

bool Errand::endsBeforeInput() const {
  std::array<pollfd, 2> Both{{{Pipe, POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}}};
  while (Child > 0 && poll(Both.data(), Both.size(), -1) < 0 &&
         errno == EINTR) {
  }
  return Both[1].revents == 0;
}

Errand::Result Errand::result() const {
  llvm::SmallString<0> Bytes;
  if (llvm::Error Wrong = llvm::sys::fs::readNativeFileToEOF(Pipe, Bytes))
    return Wrong;
  std::optional<llvm::json::Value> Reply =
      llvm::expectedToOptional(llvm::json::parse(Bytes));
  if (Reply && Reply->getAsArray())
    return std::move(*Reply->getAsArray());
  return failure(Reply ? Reply->getAsString().value_or("")
                       : "the process that checks this file has died");
}

} // namespace paddle_tidy::server
