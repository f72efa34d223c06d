#include "tool/Paths.h"

#include "matchers/FileKinds.h"
#include "tool/Errors.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <filesystem>

namespace paddle_tidy {

namespace fs = llvm::sys::fs;

std::string joinPath(StringRef Directory, StringRef Name) {
  llvm::SmallString<256> Path(Name.starts_with("/") ? "" : Directory);
  llvm::sys::path::append(Path, Name);
  llvm::sys::path::remove_dots(Path, /*remove_dot_dot=*/true);
  return std::string(Path);
}

std::string workingDirectory() {
  static const std::string Real = [] {
    llvm::SmallString<256> Path;
    return fs::real_path(".", Path) ? "/" : std::string(Path);
  }();
  return Real;
}

std::string displayPath(StringRef Path) {
  return std::filesystem::path(Path.str())
      .lexically_proximate(workingDirectory());
}

bool isWithin(StringRef Path, StringRef Directory) {
  return Path.consume_front(Directory.rtrim('/')) &&
         (Path.empty() || Path.front() == '/');
}

TextFile readText(StringRef Path, const Overlay &Texts) {
  const auto Replaced = Texts.find(Path);
  // Volatile: a mapping would change under us when the file is rewritten.
  auto Buffer =
      Replaced != Texts.end()
          ? llvm::MemoryBuffer::getMemBufferCopy(Replaced->second)
          : llvm::MemoryBuffer::getFile(Path, /*IsText=*/false,
                                        /*RequiresNullTerminator=*/true,
                                        /*IsVolatile=*/true);
  if (!Buffer)
    return {nullptr, "cannot read " + displayPath(Path) + ": " +
                         Buffer.getError().message()};
  const StringRef Text = (*Buffer)->getBuffer();
  if (Text.starts_with("\xFF\xFE") || Text.starts_with("\xFE\xFF"))
    return {nullptr, displayPath(Path) + " is in UTF-16; save it as UTF-8"};
  return {std::move(*Buffer), ""};
}

namespace {

class SourceFinder {
public:
  explicit SourceFinder(llvm::ArrayRef<std::string> Roots) : Roots(Roots) {}

  llvm::Error walk(StringRef Directory) {
    std::error_code Wrong;
    for (fs::directory_iterator Entry(Directory, Wrong, false), End;
         !Wrong && Entry != End; Entry.increment(Wrong)) {
      const std::string &Path = Entry->path();
      fs::file_type Type = Entry->type();
      if (Type == fs::file_type::type_unknown)
        Type = fs::get_file_type(Path, /*Follow=*/false);
      if (Type == fs::file_type::symlink_file)
        noteLink(Path);
      else if (Type == fs::file_type::regular_file && isCode(Path))
        Files.push_back(Path);
      else if (Type == fs::file_type::directory_file &&
               !StringRef(Path).ends_with("/.git"))
        if (llvm::Error Inner = walk(Path))
          return Inner;
    }
    if (Wrong)
      return failure("cannot list " + displayPath(Directory) + ": " +
                     Wrong.message());
    return llvm::Error::success();
  }

  std::vector<std::string> Files;

private:
  /// A link's target is found by the walk itself, or is not ours to edit.
  void noteLink(StringRef Path) const {
    if (!isCode(Path) && !fs::is_directory(Path))
      return;
    llvm::SmallString<256> Target;
    if (fs::real_path(Path, Target))
      printWarning("skipped " + displayPath(Path) + ": a broken link");
    else if (llvm::none_of(Roots, [&](const std::string &Root) {
               return isWithin(Target, Root);
             }))
      printWarning("skipped " + displayPath(Path) +
                   ": it links outside the given paths");
  }

  llvm::ArrayRef<std::string> Roots;
};

} // namespace

llvm::Expected<std::vector<std::string>>
findSourceFiles(llvm::ArrayRef<std::string> Paths) {
  std::vector<std::string> Roots;
  for (const std::string &Path : Paths) {
    llvm::SmallString<256> Real;
    if (const std::error_code Wrong = fs::real_path(Path, Real))
      return failure("cannot read '" + Path + "': " + Wrong.message());
    Roots.emplace_back(Real);
  }
  SourceFinder Finder(Roots);
  for (const std::string &Root : Roots) {
    if (fs::is_directory(Root)) {
      if (llvm::Error Wrong = Finder.walk(Root))
        return Wrong;
    } else if (isCode(Root) && fs::is_regular_file(Root)) {
      Finder.Files.push_back(Root);
    } else {
      printWarning("skipped " + displayPath(Root) + ": not a C++ or CUDA file");
    }
  }
  llvm::sort(Finder.Files);
  Finder.Files.erase(llvm::unique(Finder.Files), Finder.Files.end());
  return std::move(Finder.Files);
}

} // namespace paddle_tidy
