#include "tool/AtomicWrite.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace paddle_tidy {

llvm::Error writeAtomically(llvm::StringRef Path, llvm::StringRef Text,
                            llvm::function_ref<llvm::Error(int)> Approve) {
  auto Draft = llvm::sys::fs::TempFile::create(
      llvm::sys::path::parent_path(Path) + "/.paddle-tidy-%%%%%%%%.tmp");
  if (!Draft)
    return Draft.takeError();
  llvm::raw_fd_ostream Out(Draft->FD, /*shouldClose=*/false);
  Out << Text;
  Out.flush();
  llvm::Error Wrong = llvm::errorCodeToError(Out.error());
  Out.clear_error();
  if (!Wrong && Approve)
    Wrong = Approve(Draft->FD);
  // TempFile::keep would fall back to copying in place.
  if (!Wrong)
    Wrong = llvm::errorCodeToError(llvm::sys::fs::rename(Draft->TmpName, Path));
  return llvm::joinErrors(std::move(Wrong), Draft->discard());
}

} // namespace paddle_tidy
