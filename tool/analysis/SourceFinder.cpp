#include "tool/analysis/SourceFinder.h"

#include "matchers/syntax/FileKinds.h"
#include "tool/support/Errors.h"
#include "tool/support/Paths.h"
#include "tool/support/Process.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace paddle_tidy {

namespace fs = llvm::sys::fs;

bool isThirdParty(StringRef Path, StringRef Root) {
  return (Path.drop_front(Root.rtrim('/').size()).str() + "/")
             .find("/third_party/") != std::string::npos;
}

namespace {

class SourceFinder {
public:
  SourceFinder(llvm::ArrayRef<std::string> Roots, SourceListing &Found,
               bool (*IsWanted)(StringRef), bool IsForIndex)
      : Roots(Roots), Found(Found), IsWanted(IsWanted), IsForIndex(IsForIndex) {
  }

  void walkRoot(StringRef Root) {
    const bool IsInCheckout =
        !nearestWith(Root, ".git").empty() ||
        (std::getenv("GIT_DIR") != nullptr &&
         askGit(Root, {"rev-parse", "--is-inside-work-tree"}) == "true");
    // Whoever names an ignored directory wants all of it.
    if (IsInCheckout && askGit(Root, {"check-ignore", Root}).empty())
      addIgnored(Root);
    walk(Root);
  }

private:
  void warn(const llvm::Twine &Text) const {
    if (!IsForIndex)
      printWarning(Text);
  }

  void addIgnored(StringRef Directory) {
    auto Listing = runGit(Directory, {"ls-files", "-z", "--others", "--ignored",
                                      "--exclude-standard", "--directory"});
    if (!Listing) {
      warn("cannot tell what git ignores in " + displayPath(Directory) + ": " +
           llvm::toString(Listing.takeError()));
      return;
    }
    for (const StringRef Name : llvm::split(*Listing, '\0'))
      Ignored.insert(joinPath(Directory, Name.rtrim('/')));
  }

  void walk(StringRef Directory) {
    std::error_code Wrong;
    for (fs::directory_iterator Entry(Directory, Wrong, false), End;
         !Wrong && Entry != End; Entry.increment(Wrong)) {
      const std::string &Path = Entry->path();
      fs::file_type Type = Entry->type();
      if (Type == fs::file_type::type_unknown)
        Type = fs::get_file_type(Path, /*Follow=*/false);
      const bool IsDirectory = Type == fs::file_type::directory_file;
      const bool IsLink = Type == fs::file_type::symlink_file;
      if (StringRef(Path).ends_with("/.git") ||
          !(IsDirectory || IsWanted(Path) ||
            (IsLink && fs::is_directory(Path))) ||
          llvm::is_contained(Roots, Path))
        continue;
      if (Ignored.contains(Path)) {
        Found.PassedOver.add(Skipped::Ignored, Path);
      } else if (isThirdParty(Path, Directory)) {
        Found.PassedOver.add(Skipped::ThirdParty, Path);
      } else if (IsLink) {
        noteLink(Path);
      } else if (IsDirectory) {
        enter(Path);
      } else if (Type == fs::file_type::regular_file) {
        Found.Paths.push_back(Path);
      } else {
        warn("skipped " + displayPath(Path) + ": not a regular file");
      }
    }
    if (Wrong && !IsForIndex) {
      printError(failure("cannot list " + displayPath(Directory) + ": " +
                         Wrong.message()));
      Found.Incomplete = true;
    }
  }

  void enter(const std::string &Directory) {
    if (fs::exists(Directory + "/.git")) {
      if (!IsForIndex)
        return Found.PassedOver.add(Skipped::OtherRepository, Directory);
      addIgnored(Directory);
    }
    walk(Directory);
  }

  /// A link's target is found by the walk itself, or is not ours to edit.
  void noteLink(StringRef Path) const {
    llvm::SmallString<256> Target;
    if (fs::real_path(Path, Target))
      warn("skipped " + displayPath(Path) + ": a broken link");
    else if (llvm::none_of(Roots, [&](const std::string &Root) {
               return isWithin(Target, Root);
             }))
      warn("skipped " + displayPath(Path) +
           ": it links outside the given paths");
  }

  llvm::ArrayRef<std::string> Roots;
  SourceListing &Found;
  bool (*IsWanted)(StringRef);
  bool IsForIndex;
  llvm::StringSet<> Ignored;
};

} // namespace

std::vector<std::string> listForIndex(const std::string &Root,
                                      bool (*IsWanted)(StringRef)) {
  SourceListing Found;
  SourceFinder(Root, Found, IsWanted, /*IsForIndex=*/true).walkRoot(Root);
  llvm::sort(Found.Paths);
  return std::move(Found.Paths);
}

llvm::Expected<SourceListing>
findSourceFiles(llvm::ArrayRef<std::string> Paths) {
  std::vector<std::string> Roots;
  for (const std::string &Path : Paths) {
    llvm::SmallString<256> Real;
    if (const std::error_code Wrong = fs::real_path(Path, Real))
      return failure("cannot read '" + Path + "': " + Wrong.message());
    Roots.emplace_back(Real);
  }
  SourceListing Found;
  SourceFinder Finder(Roots, Found, isSource, /*IsForIndex=*/false);
  for (const std::string &Root : Roots) {
    if (!Found.Named.Paths.insert(Root).second)
      continue;
    if (fs::is_directory(Root)) {
      Finder.walkRoot(Root);
    } else if (isSource(Root) && fs::is_regular_file(Root)) {
      Found.Paths.push_back(Root);
    } else {
      printWarning("skipped " + displayPath(Root) +
                   ": not a C++, CUDA or Python file");
    }
  }
  llvm::sort(Found.Paths);
  return Found;
}

} // namespace paddle_tidy
