#include "tool/gate/TreeVersion.h"

#include "matchers/syntax/FileKinds.h"
#include "tool/analysis/SourceFinder.h"

namespace paddle_tidy::gate {

StringRef TreeVersion::text(StringRef Path) {
  if (isCodeOrFragment(Path)) {
    const ScannedFile *File = Reader.Scanner.scan(Path);
    return File ? File->text() : "";
  }
  const auto [Entry, IsNew] = OtherTexts.try_emplace(Path);
  if (IsNew)
    Entry->second = readText(Path, Stored.Texts);
  return Entry->second.Buffer ? Entry->second.Buffer->getBuffer() : "";
}

size_t TreeVersion::countEntries(StringRef Operator) {
  const OperatorCatalog *Catalog =
      Reader.Catalogs.under(Purpose.Root).Operators;
  if (!Catalog)
    return 0;
  return llvm::count_if(Catalog->entries(), [&](const OperatorEntry &Each) {
    return Each.Name == Operator && !Each.InferMeta.Functions.empty();
  });
}

bool TreeVersion::hasOlder(const Request &Asked, const std::string &Operator) {
  std::optional<ResultCache> Cache = cacheFor(Asked);
  return Reader.Slots.under(Purpose.Root, Cache).Operators.count(Operator) != 0;
}

bool TreeVersion::has(StringRef Path) const {
  return isSource(Path) && llvm::binary_search(Stored.Sources, Path) &&
         !isThirdParty(Path, Purpose.Root);
}

llvm::Expected<Analysis> TreeVersion::check(const Request &Asked,
                                            const PathSet &Paths) {
  Snapshot Tree{{}, Stored.Texts, Purpose};
  llvm::copy_if(Paths, std::back_inserter(Tree.Paths),
                [&](StringRef Path) { return has(Path); });
  return analyze(Asked, Tree, Reader);
}

void TreeVersion::addOwnFiles(PathSet &Paths) {
  for (const std::string &Path : PathSet(Paths))
    if (isCode(Path) && has(Path))
      for (const StringRef Own : Sources.filesOwnTo(Path))
        Paths.emplace(Own);
}

void TreeVersion::addOwners(PathSet &Paths) {
  for (const std::string &Path : PathSet(Paths))
    if (isCode(Path) && has(Path))
      for (const std::string &Owner : Sources.ownersOf(Path))
        Paths.insert(Owner);
}

} // namespace paddle_tidy::gate
