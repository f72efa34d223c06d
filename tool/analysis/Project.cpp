#include "tool/analysis/Project.h"

#include "tool/support/Paths.h"
#include "tool/support/Process.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Path.h"

namespace paddle_tidy {

static std::string findTop(StringRef Directory) {
  const std::string &Here = workingDirectory();
  const bool IsBelowHere = isWithin(Directory, Here) && Here != "/";
  const StringRef Checkout = nearestWith(Directory, ".git");
  // A tree may have been unpacked into a folder that some checkout ignores.
  static const bool IsHereIgnored =
      !askGit(Here, {"check-ignore", Here}).empty();
  if (!Checkout.empty() &&
      !(IsBelowHere && isWithin(Here, Checkout) && IsHereIgnored))
    return Checkout.str();
  if (IsBelowHere)
    return Here;
  for (const StringRef Mark : {"pyproject.toml", "setup.py", "paddle/phi"})
    if (const StringRef Top = nearestWith(Directory, Mark); !Top.empty())
      return Top.str();
  return Directory.str();
}

const std::string &projectTopOf(StringRef Path) {
  static llvm::StringMap<std::string> Known;
  const StringRef Directory = llvm::sys::path::parent_path(Path);
  const auto [Entry, IsNew] = Known.try_emplace(Directory);
  if (IsNew)
    Entry->second = findTop(Directory);
  return Entry->second;
}

bool isPythonTest(StringRef Path) {
  const StringRef Name = llvm::sys::path::stem(Path);
  return Name.starts_with("test_") || Name.ends_with("_test") ||
         Name == "conftest" ||
         llvm::any_of(
             llvm::split(Path.drop_front(projectTopOf(Path).size()), '/'),
             [](StringRef Folder) {
               return Folder == "test" || Folder == "tests" ||
                      Folder == "unittests";
             });
}

} // namespace paddle_tidy
