#include "tool/support/FileAccess.h"

#include "tool/support/Errors.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include <linux/limits.h>
#include <sys/xattr.h>

namespace paddle_tidy {

namespace fs = llvm::sys::fs;

static llvm::Error copyAttributes(const std::string &Path, int Draft) {
  // A new file inherits the default list of its directory.
  fremovexattr(Draft, "system.posix_acl_access");
  std::string Names(XATTR_LIST_MAX, '\0');
  const ssize_t Size = listxattr(Path.c_str(), Names.data(), Names.size());
  if (Size < 0 && errno != ENOTSUP)
    return failure("cannot list its attributes: " + llvm::sys::StrError());
  Names.resize(std::max<ssize_t>(Size, 0));
  std::string Value(XATTR_SIZE_MAX, '\0');
  for (const llvm::StringRef Listed : llvm::split(Names, '\0')) {
    const std::string Name = Listed.str();
    // The kernel computes these from the content.
    if (Name.empty() || Name == "security.ima" || Name == "security.evm")
      continue;
    const ssize_t Length =
        getxattr(Path.c_str(), Name.c_str(), Value.data(), Value.size());
    if (Length < 0 ||
        fsetxattr(Draft, Name.c_str(), Value.data(), Length, 0) != 0)
      return failure("cannot keep its attribute " + Name + ": " +
                     llvm::sys::StrError());
  }
  return llvm::Error::success();
}

llvm::Error copyAccess(const std::string &Path, const fs::file_status &Original,
                       int Draft) {
  const unsigned Mode = Original.permissions();
  const bool GroupMatters =
      (Mode >> 3 & fs::others_all) != (Mode & fs::others_all);
  // Only root may give a file away; for others it becomes their own.
  if (fs::changeFileOwnership(Draft, Original.getUser(), Original.getGroup()) &&
      fs::changeFileOwnership(Draft, -1, Original.getGroup()) && GroupMatters)
    return failure("it belongs to a group that you are not in");
  if (llvm::Error Wrong = copyAttributes(Path, Draft))
    return Wrong;
  return llvm::errorCodeToError(
      fs::setPermissions(Draft, Original.permissions()));
}

} // namespace paddle_tidy
