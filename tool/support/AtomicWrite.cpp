#include "tool/support/AtomicWrite.h"

#include "tool/support/Encoding.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/Path.h"
#include <csignal>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace paddle_tidy {

static llvm::Error lastError() {
  return llvm::errorCodeToError({errno, std::generic_category()});
}

static llvm::Error writeAll(int File, llvm::StringRef Text) {
  while (!Text.empty()) {
    const ssize_t Written =
        llvm::sys::RetryAfterSignal(-1, write, File, Text.data(), Text.size());
    if (Written < 0)
      return lastError();
    Text = Text.drop_front(Written);
  }
  return llvm::Error::success();
}

namespace {

/// Keeps Ctrl-C and its kin waiting while a draft has a name.
class SignalsHeld {
public:
  SignalsHeld() {
    sigset_t All;
    sigfillset(&All);
    sigprocmask(SIG_BLOCK, &All, &Before);
  }
  ~SignalsHeld() { sigprocmask(SIG_SETMASK, &Before, nullptr); }

private:
  sigset_t Before{};
};

} // namespace

llvm::Error writeAtomically(llvm::StringRef Path, llvm::StringRef Text,
                            llvm::function_ref<llvm::Error(int)> Approve) {
  const std::string Directory = llvm::sys::path::parent_path(Path).str();
  // One name for each file, so that a rerun removes what a kill has left.
  const std::string DraftName =
      Directory + "/.paddle-tidy-" +
      digestOf(llvm::sys::path::filename(Path)).substr(0, 8) + ".tmp";
  const SignalsHeld Held;
  // Two runs must not share that name. Not every file system can lock.
  const int Lock = open(Directory.c_str(), O_RDONLY | O_CLOEXEC);
  flock(Lock, LOCK_EX);
  unlink(DraftName.c_str());
  // Until it is approved, the draft of a private file is private too.
  const mode_t Mode = Approve ? 0600 : 0666;
  int Draft =
      access("/proc/self/fd", X_OK) == 0
          ? open(Directory.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, Mode)
          : -1;
  const bool IsNameless = Draft >= 0;
  if (!IsNameless)
    Draft =
        open(DraftName.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, Mode);

  llvm::Error Wrong = Draft < 0 ? lastError() : writeAll(Draft, Text);
  if (!Wrong && Approve)
    Wrong = Approve(Draft);
  const std::string Handle = "/proc/self/fd/" + std::to_string(Draft);
  if (!Wrong && IsNameless &&
      linkat(AT_FDCWD, Handle.c_str(), AT_FDCWD, DraftName.c_str(),
             AT_SYMLINK_FOLLOW) != 0)
    Wrong = lastError();
  // A network file system reports a full disk only here.
  if (close(Draft) != 0 && !Wrong)
    Wrong = lastError();
  if (!Wrong && rename(DraftName.c_str(), Path.str().c_str()) != 0)
    Wrong = lastError();
  if (Wrong)
    unlink(DraftName.c_str());
  close(Lock);
  return Wrong;
}

} // namespace paddle_tidy
