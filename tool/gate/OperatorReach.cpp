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

static auto entriesOf(const OperatorCatalog &Catalog) {
  return llvm::concat<const OperatorEntry>(Catalog.Forward, Catalog.Gradients);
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
  if (const StringRef Path = After.Sources.inferMetaFile(Function, fileIn(Top));
      !Path.empty()) {
    Sources.emplace(Path);
    InferMetas.emplace(Function);
  }
}

void OperatorReach::addEntries(StringRef Top, EntryTest Test,
                               StringRef Device) {
  const OperatorCatalog &Catalog = catalogOf(After, Top);
  std::set<StringRef> Forward;
  for (const OperatorEntry &Each : entriesOf(Catalog)) {
    if (!Test(Each) && Forward.count(Each.Forward.Name) == 0)
      continue;
    if (Each.Forward.Name.empty())
      Forward.insert(Each.Name);
    addSourcesOf(Top, functionOf(Each.Kernel), Device);
    // An InferMeta is run before any kernel, and on its own.
    if (Device.empty())
      addSourcesOf(Top, functionOf(Each.InferMeta));
  }
}

void OperatorReach::addOperator(StringRef Top, StringRef Name) {
  addEntries(Top, [&](const OperatorEntry &Each) {
    return StringRef(Each.Name).rtrim('_') == Name.rtrim('_');
  });
}

/// Each entry of a list with its text, apart from comments and blank lines.
static std::set<std::pair<StringRef, std::string>> itemsOf(StringRef Yaml) {
  std::vector<std::pair<StringRef, std::string>> Items(1);
  for (StringRef Line : llvm::split(Yaml, '\n')) {
    Line = Line.split(" #").first.rtrim();
    if (Line.starts_with("-"))
      Items.emplace_back(Line.split(':').second.trim(" '\""), "");
    if (!Line.empty() && !Line.starts_with("#"))
      (Items.back().second += Line) += '\n';
  }
  return {Items.begin(), Items.end()};
}

void OperatorReach::compareCatalogs(StringRef Top) {
  const OperatorCatalog &Old = catalogOf(Before, Top);
  const OperatorCatalog &New = catalogOf(After, Top);
  // Its users decide whether a function is an entry, and what it is called.
  for (const auto &[Own, Other] :
       {std::pair(&Old, &New), std::pair(&New, &Old)})
    for (const auto &[Function, Users] : Own->UsersOf)
      if (const auto Theirs = Other->UsersOf.find(Function);
          Theirs == Other->UsersOf.end() || Theirs->second != Users)
        addSourcesOf(Top, Function);
  std::set<StringRef> Filled;
  for (const OperatorEntry &Each : Old.Gradients)
    if (Each.FillsZeros)
      Filled.insert(Each.Name);
  addEntries(Top, [&](const OperatorEntry &Each) {
    return Each.FillsZeros != (Filled.count(Each.Name) != 0);
  });
  if (Old.HasOlderOperators != New.HasOlderOperators)
    for (const std::string &Path : After.Sources.neighboursOf(fileIn(Top)))
      Sources.insert(Path);
}

void OperatorReach::compareLists(StringRef Path) {
  const StringRef Top = Path.take_front(
      Path.rfind(isPython(Path) ? "/paddle/fluid/" : "/paddle/phi/"));
  if (Compared.emplace(Top).second)
    compareCatalogs(Top);
  // The others hold versions, old names and the like.
  if (isPython(Path) || !(Before.text(Path).contains("infer_meta") ||
                          After.text(Path).contains("infer_meta")))
    return;
  const auto Old = itemsOf(Before.text(Path));
  const auto New = itemsOf(After.text(Path));
  std::vector<std::pair<StringRef, std::string>> Differing;
  std::set_symmetric_difference(Old.begin(), Old.end(), New.begin(), New.end(),
                                std::back_inserter(Differing));
  for (const StringRef Name : llvm::make_first_range(Differing))
    addOperator(Top, Name);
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
  const auto Old = registrationsOf(Before.text(Path));
  const auto New = registrationsOf(After.text(Path));
  std::vector<std::pair<std::string, std::string>> Differing;
  std::set_symmetric_difference(Old.begin(), Old.end(), New.begin(), New.end(),
                                std::back_inserter(Differing));
  for (const StringRef Kernel : llvm::make_first_range(Differing))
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
  After.addOwnFiles(Sources);
  Reach.merge(Sources);
  After.Purpose.InferMetas = InferMetas;
}

} // namespace paddle_tidy::gate
