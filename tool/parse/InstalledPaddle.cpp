#include "tool/parse/InstalledPaddle.h"

#include "tool/support/Escapes.h"
#include "tool/support/Paths.h"
#include "tool/support/Process.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

namespace paddle_tidy {

namespace fs = llvm::sys::fs;

static bool hasHeaders(StringRef Package) {
  return !Package.empty() &&
         fs::exists(joinPath(Package, "include/paddle/extension.h"));
}

/// An import would take seconds, and may need a GPU.
static std::string packageOfPython() {
  constexpr const char *Script =
      "import importlib.util as util\n"
      "print(*util.find_spec('paddle').submodule_search_locations[:1])";
  // Python looks for modules in its working directory.
  return StringRef(llvm::expectedToOptional(
                       runProcess({{pythonCommand(), "-c", Script}, "/", ""}))
                       .value_or(ProcessResult())
                       .Output)
      .trim()
      .str();
}

/// No program of the checked tree is run.
static std::string packageOfEnvironment(StringRef Directory) {
  for (const StringRef Libraries : {".venv/lib", "venv/lib"}) {
    const StringRef Top = nearestWith(Directory, Libraries);
    std::error_code Wrong;
    for (fs::directory_iterator Entry(joinPath(Top, Libraries), Wrong), End;
         !Top.empty() && !Wrong && Entry != End; Entry.increment(Wrong))
      if (std::string Package = Entry->path() + "/site-packages/paddle";
          hasHeaders(Package))
        return Package;
  }
  return "";
}

std::vector<std::string> installedPaddleFor(StringRef Path) {
  static const std::string OfPython = packageOfPython();
  const std::string Package =
      hasHeaders(OfPython)
          ? OfPython
          : packageOfEnvironment(llvm::sys::path::parent_path(Path));
  if (Package.empty())
    return {};
  static llvm::StringSet<> Said;
  if (Said.insert(Package).second)
    llvm::errs() << "Using the headers of the Paddle in " << plain(Package)
                 << ".\n";
  std::vector<std::string> Directories;
  for (const StringRef Part :
       {"include", "include/third_party",
        "include/paddle/phi/api/include/compat",
        "include/paddle/phi/api/include/compat/torch/csrc/api/include"})
    if (std::string Directory = joinPath(Package, Part); fs::exists(Directory))
      Directories.push_back(std::move(Directory));
  return Directories;
}

} // namespace paddle_tidy
