#include "tool/gate/CodeReach.h"

#include "matchers/syntax/FileKinds.h"
#include "tool/gate/DeclarationChanges.h"
#include "tool/gate/NameFlow.h"
#include "tool/support/Limits.h"
#include "llvm/ADT/SetVector.h"

namespace paddle_tidy::gate {

using FileSet = llvm::SetVector<StringRef>;

static FileSet closureOf(StringRef Path, TreeVersion &Side,
                         const IncludeMap &Includes) {
  FileSet Found;
  Found.insert(Path);
  for (size_t I = 0; I < Found.size(); ++I)
    if (const ScannedFile *File = Side.Reader.Scanner.scan(Found[I]))
      for (const Include &Line : File->Includes)
        for (const StringRef Header : Includes.resolve(Found[I], Line))
          if (!Side.text(Header).empty())
            Found.insert(Header);
  return Found;
}

static std::set<StringRef> includesOf(StringRef Path, TreeVersion &Side) {
  std::set<StringRef> Names;
  if (const ScannedFile *File = Side.Reader.Scanner.scan(Path))
    for (const Include &Line : File->Includes)
      Names.insert(Line.Name);
  return Names;
}

/// The declarations that \p Path sees on one side alone, because its own
/// includes have changed.
static std::vector<Declaration> includedAnew(StringRef Path,
                                             TreeVersion &Before,
                                             TreeVersion &After,
                                             const IncludeMap &Includes) {
  std::vector<Declaration> Found;
  // A file that comes or goes brings its includers no change but their own.
  if (includesOf(Path, Before) == includesOf(Path, After) ||
      Before.text(Path).empty() || After.text(Path).empty())
    return Found;
  const FileSet Old = closureOf(Path, Before, Includes);
  const FileSet New = closureOf(Path, After, Includes);
  for (const auto &[Side, Own, Other] :
       {std::tuple(&Before, &Old, &New), std::tuple(&After, &New, &Old)})
    for (const StringRef Header : *Own)
      if (!Other->contains(Header))
        llvm::append_range(Found,
                           DeclarationChanges("", Side->text(Header)).All);
  return Found;
}

/// The files that may include or call one of \p Edited.
static std::vector<std::string> filesAround(llvm::ArrayRef<StringRef> Edited,
                                            TreeVersion &Before,
                                            TreeVersion &After) {
  PathSet Found(Edited.begin(), Edited.end());
  if (llvm::any_of(Edited, isHeader)) {
    for (TreeVersion *Side : {&Before, &After})
      llvm::copy_if(Side->Stored.Sources, std::inserter(Found, Found.end()),
                    isCode);
  } else {
    for (const StringRef Path : Edited)
      if (After.Sources.mayBeLinked(Path))
        for (const std::string &Other : After.Sources.neighboursOf(Path))
          Found.insert(Other);
  }
  return {Found.begin(), Found.end()};
}

void addCodeReach(llvm::ArrayRef<std::string> Changed, TreeVersion &Before,
                  TreeVersion &After, OperatorReach &Operators,
                  PathSet &Reach) {
  std::vector<StringRef> Edited;
  std::vector<DeclarationChanges> Changes;
  for (const std::string &Path : llvm::make_filter_range(Changed, isCode)) {
    const StringRef Old = Before.text(Path);
    const StringRef New = After.text(Path);
    DeclarationChanges Found(Old, New);
    // A file that cannot be read has an empty text here, and gets its error.
    if (Found.ReadAlike && !New.empty() &&
        isGenerated(Path, Old) == isGenerated(Path, New))
      continue;
    Reach.insert(Path);
    Edited.emplace_back(Path);
    Changes.push_back(std::move(Found));
    Operators.compareRegistrations(Path);
  }
  const std::vector<std::string> Files = filesAround(Edited, Before, After);
  IncludeScanner &Scanner = After.Reader.Scanner;
  const IncludeMap Includes(Files, Scanner);
  NameFlow Parsed(Includes, Scanner);
  NameFlow Run(Includes, Scanner,
               [&](StringRef Path) { return After.Sources.headersFor(Path); });
  for (const auto &[Path, Found] : llvm::zip(Edited, Changes)) {
    for (const Declaration &Each : Found.Heads)
      Parsed.start(Path, Each);
    for (const Declaration &Each : Found.All)
      Run.start(Path, Each);
    for (const Declaration &Each :
         includedAnew(Path, Before, After, Includes)) {
      Parsed.start(Path, Each);
      Run.start(Path, Each, /*IsOwn=*/false);
    }
  }
  Parsed.run();
  Run.run();
  for (const StringRef Path : Parsed.Users)
    Reach.emplace(Path);
  for (const StringRef Path : llvm::concat<const StringRef>(Edited, Run.Users))
    if (llvm::any_of(Edited, [&](StringRef Cause) {
          return Cause == Path || isHeader(Cause) ||
                 model::SourceIndex::suits(Cause, Path);
        }))
      Operators.addSource(Path,
                          [&](StringRef Name) { return Run.hasChanged(Name); });
}

} // namespace paddle_tidy::gate
