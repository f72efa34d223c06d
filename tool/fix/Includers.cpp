#include "tool/fix/Includers.h"

#include "matchers/syntax/FileKinds.h"
#include "tool/parse/IncludeScanner.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <set>

namespace paddle_tidy {

using llvm::StringRef;

/// Whether \p Line of \p Includer names \p Header, and not a namesake that is
/// nearer, as in another directory or checkout.
static bool names(StringRef Includer, const Include &Line, StringRef Header) {
  if (!Header.ends_with(("/" + Line.Name).str()))
    return false;
  const StringRef Nearest =
      nearestWith(llvm::sys::path::parent_path(Includer), Line.Name);
  return Nearest.empty() ||
         llvm::sys::fs::equivalent(joinPath(Nearest, Line.Name), Header);
}

std::vector<std::string> sourcesToCompile(llvm::ArrayRef<std::string> Changed,
                                          llvm::ArrayRef<std::string> Known) {
  const Overlay OnDisk;
  IncludeScanner Scanner(OnDisk);
  std::set<std::string> Chosen;
  // Sources that are compiled anyway come first.
  llvm::SetVector<StringRef> Candidates;
  for (const std::string &Path : Changed)
    if (!isHeader(Path))
      Candidates.insert(*Chosen.insert(Path).first);
  Candidates.insert(Known.begin(), Known.end());
  llvm::StringMap<std::vector<StringRef>> HeadersByName;
  for (const std::string &Path : Changed) {
    if (!isHeader(Path))
      continue;
    HeadersByName[llvm::sys::path::filename(Path)].push_back(Path);
    if (Known.empty())
      for (const std::string &Sibling :
           Scanner.filesIn(llvm::sys::path::parent_path(Path)))
        Candidates.insert(Sibling);
  }

  std::set<std::pair<StringRef, bool>> Covered;
  const auto Cover = [&](StringRef Source) {
    bool IsNeeded = false;
    llvm::SetVector<StringRef> Reached;
    Reached.insert(Source);
    for (size_t I = 0; I < Reached.size(); ++I) {
      const ScannedFile *File = Scanner.scan(Reached[I]);
      for (const Include &Line :
           File ? llvm::ArrayRef(File->Includes) : llvm::ArrayRef<Include>())
        for (const StringRef Header :
             HeadersByName.lookup(llvm::sys::path::filename(Line.Name)))
          // The compiler may never read an include inside an #if.
          if (Line.Leading && names(Reached[I], Line, Header) &&
              Reached.insert(Header))
            IsNeeded |= Covered.emplace(Header, isCuda(Source)).second;
    }
    return IsNeeded;
  };
  for (const StringRef Source : Candidates)
    if (!HeadersByName.empty() && !isHeader(Source) && Cover(Source))
      Chosen.emplace(Source);
  for (const std::string &Path : Changed)
    if (isHeader(Path) &&
        Covered.count({Path, false}) + Covered.count({Path, true}) == 0)
      Chosen.insert(Path);
  return {Chosen.begin(), Chosen.end()};
}

} // namespace paddle_tidy
