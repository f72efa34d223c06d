#include "tool/gate/IncludeMap.h"

#include "matchers/syntax/FileKinds.h"
#include "llvm/Support/Path.h"

namespace paddle_tidy::gate {

namespace path = llvm::sys::path;

IncludeMap::IncludeMap(llvm::ArrayRef<std::string> Paths,
                       IncludeScanner &Scanner)
    : Scanner(Scanner) {
  for (const StringRef Path : Paths)
    ByFileName[path::filename(Path)].push_back(Path);
  std::vector<StringRef> Open;
  for (const StringRef Path : Paths) {
    for (const StringRef Header : includedBy(Path))
      Includers[Header].push_back(Path);
    if (const ScannedFile *File = Scanner.scan(Path);
        File && File->DefinesChecks)
      Open.push_back(Path);
  }
  while (!Open.empty()) {
    const StringRef Path = Open.back();
    Open.pop_back();
    if (SeeMacros.insert(Path).second)
      llvm::append_range(Open, includersOf(Path));
  }
}

std::vector<StringRef> IncludeMap::resolve(StringRef Includer,
                                           const Include &Line) const {
  const auto Namesakes = ByFileName.find(path::filename(Line.Name));
  if (Namesakes == ByFileName.end())
    return {};
  const std::string Ending = joinPath("/", Line.Name);
  std::vector<StringRef> Found;
  for (const StringRef Path : Namesakes->second)
    if (Path.ends_with(Ending))
      Found.push_back(Path);
  if (Found.size() > 1 && Line.Quoted)
    if (const auto Beside =
            llvm::find(Found, joinPath(path::parent_path(Includer), Line.Name));
        Beside != Found.end())
      return {*Beside};
  return Found;
}

std::vector<StringRef> IncludeMap::includedBy(StringRef Path) const {
  std::vector<StringRef> Found;
  if (const ScannedFile *File = Scanner.scan(Path))
    for (const Include &Line : File->Includes)
      llvm::append_range(Found, resolve(Path, Line));
  return Found;
}

llvm::ArrayRef<StringRef> IncludeMap::includersOf(StringRef Path) const {
  const auto Found = Includers.find(Path);
  return Found == Includers.end() ? llvm::ArrayRef<StringRef>()
                                  : llvm::ArrayRef(Found->second);
}

unsigned IncludeMap::depthOf(StringRef Path) const {
  const auto [Entry, IsNew] = Depths.try_emplace(Path, 0);
  unsigned &Depth = Entry->second;
  if (IsNew)
    for (const StringRef Header : includedBy(Path))
      Depth = std::max({depthOf(Header) + 1, Depth});
  return Depth;
}

std::vector<StringRef> IncludeMap::guestsOf(StringRef Path) const {
  std::vector<StringRef> Found;
  if (const ScannedFile *File = Scanner.scan(Path))
    for (const Include &Line : File->Includes)
      for (const StringRef Header : resolve(Path, Line))
        if (path::parent_path(Header) == path::parent_path(Path) &&
            ((Line.FollowsCode && isHeader(Path)) ||
             !SeeMacros.contains(Header)))
          Found.push_back(Header);
  return Found;
}

} // namespace paddle_tidy::gate
