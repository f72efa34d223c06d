#include "tool/gate/OperatorReach.h"

#include "matchers/link/Entries.h"
#include "matchers/syntax/FileKinds.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy::gate {

static const OperatorCatalog &catalogOf(TreeVersion &Side, StringRef Top) {
  static const OperatorCatalog None;
  const OperatorCatalog *Found = Side.Reader.Catalogs.under(Top).Operators;
  return Found ? *Found : None;
}

static StringRef functionOf(const OperatorEntry::Stage &Stage) {
  return Stage.Functions.empty() ? StringRef() : Stage.Functions.front();
}

/// The index answers for the tree of any file in it.
static std::string fileIn(StringRef Top) {
  return joinPath(Top, "paddle/phi/any.cc");
}

void OperatorReach::addSourcesOf(StringRef Top, StringRef Function,
                                 StringRef Device) {
  for (const StringRef Path : After.Sources.registrarsOf(Function, fileIn(Top)))
    if (Device.empty() || model::SourceIndex::suits(Device, Path))
      Sources.emplace(Path);
  Sources.emplace(After.Sources.inferMetaFile(Function, fileIn(Top)));
}

void OperatorReach::addEntries(StringRef Top, EntryTest Test,
                               StringRef Device) {
  const OperatorCatalog &Catalog = catalogOf(After, Top);
  std::set<StringRef> Forward;
  for (const OperatorEntry &Each : Catalog.entries()) {
    if (!Test(Each) && Forward.count(Each.Forward.Name) == 0)
      continue;
    if (Each.Forward.Name.empty())
      Forward.insert(Each.Name);
    addSourcesOf(Top, functionOf(Each.Kernel), Device);
    // An InferMeta is run before any kernel, and on its own.
    if (Device.empty()) {
      addSourcesOf(Top, functionOf(Each.InferMeta));
      Names.insert(Each.Name);
    }
  }
}

void OperatorReach::addOperator(StringRef Top, StringRef Name) {
  addEntries(Top, [&](const OperatorEntry &Each) {
    return StringRef(Each.Name).rtrim('_') == Name.rtrim('_');
  });
}

static std::set<std::pair<StringRef, std::string>>
signaturesOf(const OperatorCatalog &Catalog) {
  std::set<std::pair<StringRef, std::string>> Found;
  for (const OperatorEntry &Each : Catalog.entries())
    Found.emplace(Each.Name, Each.signature());
  return Found;
}

/// The names of the items that only one of the two has.
template <typename Item>
static std::set<std::string> namesThatDiffer(const std::set<Item> &Old,
                                             const std::set<Item> &New) {
  std::set<std::string> Names;
  for (const Item &Each : llvm::concat<const Item>(Old, New))
    if (Old.count(Each) != New.count(Each))
      Names.emplace(Each.first);
  return Names;
}

void OperatorReach::compareLists(StringRef Path) {
  const StringRef Top = Path.take_front(
      Path.rfind(isPython(Path) ? "/paddle/fluid/" : "/paddle/phi/"));
  if (!Compared.emplace(Top).second)
    return;
  const OperatorCatalog &Old = catalogOf(Before, Top);
  const OperatorCatalog &New = catalogOf(After, Top);
  // Its users decide whether a function is an entry, and what it is called.
  for (const auto &[Own, Other] :
       {std::pair(&Old, &New), std::pair(&New, &Old)})
    for (const auto &[Function, Users] : Own->UsersOf)
      if (const auto Theirs = Other->UsersOf.find(Function);
          Theirs == Other->UsersOf.end() || Theirs->second != Users)
        addSourcesOf(Top, Function);
  for (const std::string &Name :
       namesThatDiffer(signaturesOf(Old), signaturesOf(New)))
    addOperator(Top, Name);
  if (Old.HasOlderOperators != New.HasOlderOperators)
    for (const std::string &Path : After.Sources.neighboursOf(fileIn(Top)))
      Sources.insert(Path);
}

static std::set<std::pair<std::string, std::string>>
registrationsOf(StringRef Text) {
  std::set<std::pair<std::string, std::string>> Found;
  for (const WrittenRegistration &Each : registrationsIn(Text))
    Found.emplace(Each.Name,
                  Each.Backend + Each.Layout + llvm::join(Each.Types, ","));
  return Found;
}

void OperatorReach::compareRegistrations(StringRef Path) {
  const StringRef Top = model::SourceIndex::topOf(Path);
  if (Top.empty() || isHeader(Path))
    return;
  for (const std::string &Kernel :
       namesThatDiffer(registrationsOf(Before.text(Path)),
                       registrationsOf(After.text(Path))))
    addEntries(Top, [&](const OperatorEntry &Each) {
      return functionOf(Each.Kernel) == Kernel;
    });
}

void OperatorReach::addSource(StringRef Path,
                              llvm::function_ref<bool(StringRef)> HasChanged) {
  const StringRef Text = After.text(Path);
  const StringRef Top = model::SourceIndex::topOf(Path);
  if (!isHeader(Path) && model::mayHoldEntries(Text))
    Sources.emplace(Path);
  if (Top.empty() || isHeader(Path))
    return;
  if (Path.contains("/infermeta/"))
    addEntries(Top, [&](const OperatorEntry &Each) {
      const StringRef Function = functionOf(Each.InferMeta);
      return !Function.empty() && HasChanged(Function);
    });
  // A gradient works on what the forward kernel has made.
  std::set<std::string, std::less<>> Kernels;
  for (const WrittenRegistration &Each : registrationsIn(Text))
    Kernels.insert(Each.Name);
  if (!Kernels.empty())
    addEntries(
        Top,
        [&](const OperatorEntry &Each) {
          return Kernels.count(functionOf(Each.Kernel)) != 0;
        },
        Path);
}

void OperatorReach::addFilesTo(PathSet &Reach) {
  Sources.erase("");
  After.addOwnFiles(Sources);
  Reach.merge(Sources);
  for (const std::string &Path : Reach)
    if (StringRef(Path).contains("/infermeta/"))
      After.Purpose.Focus[Path] = Names;
}

} // namespace paddle_tidy::gate
