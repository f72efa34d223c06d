#include "tool/gate/Reach.h"

#include "checks/engine/Suppressions.h"
#include "matchers/operators/ExtraAttributes.h"
#include "matchers/syntax/FileKinds.h"
#include "tool/analysis/TreeIndex.h"
#include "tool/analysis/WrapperGuards.h"
#include "tool/gate/CodeReach.h"
#include "tool/gate/OperatorReach.h"
#include "tool/gate/Words.h"
#include "tool/support/Limits.h"
#include "llvm/Support/Path.h"

namespace paddle_tidy::gate {

namespace path = llvm::sys::path;

/// Equal for two versions of some files that give the same findings of slots.
static std::string slotSignatureOf(llvm::ArrayRef<std::string> Changed,
                                   TreeVersion &Side) {
  std::string All;
  for (const std::string &Path : Changed) {
    const StringRef Text = Side.text(Path);
    if (llvm::any_of(ExtraAttributeLists, [&](StringRef List) {
          return StringRef(Path).ends_with(List);
        }))
      All += summarizeExtraAttributes(Text).signature();
    if (!isCode(Path) || !mayConcernSlots(Text))
      continue;
    if (const Tokens Source(Text); !lineNestedTooDeep(Source))
      if (const std::string Own = summarizeSlots(Source).signature();
          !Own.empty())
        All += countSuppressions(Text) > 0 || isGenerated(Path, Text)
                   ? Path + Text.str()
                   : Path + Own;
  }
  return All;
}

static std::set<std::string> slotsOf(const SlotIndex &Index,
                                     const std::string &Type) {
  std::set<std::string> Names;
  if (const auto Found = Index.Operators.find(Type);
      Found != Index.Operators.end())
    for (const auto &[Role, Slots] : llvm::enumerate(Found->second)) {
      Names.insert(std::to_string(Role) + (Slots.IsOpen ? "*" : ""));
      for (const std::string &Name : llvm::make_first_range(Slots.ByName))
        Names.insert(std::to_string(Role) + Name);
    }
  return Names;
}

static std::vector<StringRef> faultsOf(const SlotIndex &Index, StringRef Path) {
  std::vector<StringRef> Faults;
  if (const auto Found = Index.Faults.find(Path); Found != Index.Faults.end())
    for (const SlotFault &Each : Found->second)
      Faults.emplace_back(Each.Identity);
  return Faults;
}

/// Adds the files in which a slot's name has gained or lost its declaration.
static void addSlotUsers(const Request &Asked, TreeVersion &Before,
                         TreeVersion &After, PathSet &Reach) {
  std::optional<ResultCache> Cache = cacheFor(Asked);
  const std::string &Root = After.Purpose.Root;
  const SlotIndex &Old = Before.Reader.Slots.under(Root, Cache);
  const SlotIndex &New = After.Reader.Slots.under(Root, Cache);
  std::set<std::string> Quoted;
  for (const SlotIndex *Index : {&Old, &New}) {
    for (const std::string &Path : llvm::make_first_range(Index->Faults))
      if (faultsOf(Old, Path) != faultsOf(New, Path))
        Reach.insert(Path);
    for (const std::string &Type : llvm::make_first_range(Index->Operators))
      if (slotsOf(Old, Type) != slotsOf(New, Type))
        Quoted.insert({"'" + Type + "'", '"' + Type + '"'});
  }
  for (const std::string &Path : After.Stored.Sources)
    if (const StringRef Text =
            !Quoted.empty() && isPython(Path) ? After.text(Path) : "";
        Text.contains("append_op") && llvm::any_of(Quoted, [&](StringRef Type) {
          return Text.contains(Type);
        }))
      Reach.insert(Path);
}

/// The words of the lines that differ between two texts.
static std::set<StringRef> wordsThatDiffer(StringRef Old, StringRef New) {
  std::array<std::vector<Word>, 2> Lines;
  for (const auto &[Text, Found] : llvm::zip(std::array{Old, New}, Lines))
    for (const StringRef Line : llvm::split(Text, '\n'))
      Found.push_back({Line});
  const Alignment Kept = align(Lines[0], Lines[1]);
  std::set<StringRef> Differing;
  for (const auto &[Found, Partners] :
       llvm::zip(Lines, std::array{&Kept.ToNew, &Kept.ToOld}))
    for (const auto &[Line, Partner] : llvm::zip(Found, *Partners))
      if (Partner == Alignment::None)
        for (const Word &Each : wordsOf(Line.Text))
          Differing.insert(Each.Text);
  return Differing;
}

/// What a package imports is public, and so has to check its arguments.
static void addExportedModules(StringRef Init, TreeVersion &Before,
                               TreeVersion &After, PathSet &Reach) {
  const StringRef Package = path::parent_path(Init);
  if (!Init.contains("/paddle/"))
    return;
  const std::set<StringRef> Names =
      wordsThatDiffer(Before.text(Init), After.text(Init));
  const auto IsNamed = [&](StringRef Path) {
    const StringRef Stem = path::stem(Path);
    if (Names.count(Stem == "__init__" ? path::filename(path::parent_path(Path))
                                       : Stem) != 0)
      return true;
    return llvm::any_of(std::array{"\ndef ", "\nclass "}, [&](StringRef Start) {
      const std::string Text = "\n" + After.text(Path).str();
      return llvm::any_of(
          llvm::drop_begin(llvm::split(Text, Start)), [&](StringRef Rest) {
            return Names.count(Rest.take_while(isWordByte)) != 0;
          });
    });
  };
  for (const std::string &Path : After.Stored.Sources)
    if (isPython(Path) && isWithin(Path, Package) && IsNamed(Path))
      Reach.insert(Path);
}

llvm::Expected<PathSet> findReach(const Request &Asked,
                                  llvm::ArrayRef<std::string> Changed,
                                  TreeVersion &Before, TreeVersion &After) {
  PathSet Reach;
  OperatorReach Operators(Before, After);
  addCodeReach(Changed, Before, After, Operators, Reach);
  std::vector<EditedWrappers> Wrappers;
  for (const std::string &Path : Changed) {
    if (isOperatorList(Path) || StringRef(Path).ends_with(AutogradGenerator))
      Operators.compareLists(Path);
    if (!isPython(Path))
      continue;
    Reach.insert(Path);
    Wrappers.push_back({Path, Before.text(Path), After.text(Path)});
    if (path::filename(Path) == "__init__.py")
      addExportedModules(Path, Before, After, Reach);
  }
  auto Wrapped = operatorsWrappedAnew(Asked, Wrappers);
  if (!Wrapped)
    return Wrapped.takeError();
  for (const auto &[Top, Name] : *Wrapped)
    Operators.addOperator(Top, Name);

  Operators.addFilesTo(Reach);
  Before.Purpose.SlotsChanged = After.Purpose.SlotsChanged =
      slotSignatureOf(Changed, Before) != slotSignatureOf(Changed, After);
  if (After.Purpose.SlotsChanged)
    addSlotUsers(Asked, Before, After, Reach);
  return Reach;
}

} // namespace paddle_tidy::gate
