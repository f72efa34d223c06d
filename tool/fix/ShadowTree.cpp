#include "tool/fix/ShadowTree.h"

#include "tool/support/AtomicWrite.h"
#include "tool/support/Errors.h"
#include "tool/support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <unistd.h>

namespace paddle_tidy {

namespace fs = llvm::sys::fs;

llvm::Error ShadowTree::mirror(StringRef Directory) {
  if (Directory.empty() || !Mirrored.insert(Directory).second)
    return llvm::Error::success();
  if (llvm::Error Wrong = mirror(llvm::sys::path::parent_path(Directory)))
    return Wrong;
  const std::string Copy = (Root + Directory).str();
  unlink(Copy.c_str());
  std::error_code Wrong = fs::create_directory(Copy);
  // A directory above the tree need not be readable.
  std::error_code Unlisted;
  for (fs::directory_iterator Entry(Directory, Unlisted, false), End;
       !Wrong && !Unlisted && Entry != End; Entry.increment(Unlisted))
    Wrong = fs::create_link(Entry->path(), Root + Entry->path());
  return llvm::errorCodeToError(Wrong);
}

llvm::Error ShadowTree::setTexts(const Overlay &Texts) {
  for (const auto &[Path, Text] : Texts) {
    const auto [Entry, IsNew] = Written.try_emplace(Path, Text);
    if (!IsNew && std::exchange(Entry->second, Text) == Text)
      continue;
    // The rename replaces the link, and never writes through it.
    llvm::Error Wrong = mirror(llvm::sys::path::parent_path(Path));
    if (!Wrong)
      Wrong = writeAtomically(Root + Path, Text);
    if (Wrong)
      return failure("cannot copy " + displayPath(Path) + " to " + Root + ": " +
                     llvm::toString(std::move(Wrong)));
  }
  return llvm::Error::success();
}

std::string ShadowTree::shadowOf(StringRef Path) const {
  llvm::SmallString<256> Real;
  if (fs::real_path(Path, Real))
    return Path.str();
  const bool IsInView = Mirrored.contains(Real) ||
                        (!fs::is_directory(Real) &&
                         Mirrored.contains(llvm::sys::path::parent_path(Real)));
  return IsInView ? Root + std::string(Real) : Path.str();
}

std::string ShadowTree::unshadow(StringRef Text) const {
  return llvm::join(llvm::split(Text, Root), "");
}

} // namespace paddle_tidy
