#include "tool/analysis/TreeIndex.h"

#include "matchers/operators/ExtraAttributes.h"
#include "matchers/syntax/FileKinds.h"
#include "tool/analysis/SourceFinder.h"
#include "tool/parse/IncludeGraph.h"
#include "tool/support/Encoding.h"
#include "tool/support/Limits.h"
#include "tool/support/Paths.h"
#include "llvm/Support/Path.h"

namespace paddle_tidy {

static std::string encode(const SlotIndex &Index) {
  Encoder Out;
  Out.number(Index.Operators.size());
  for (const auto &[Type, Slots] : Index.Operators) {
    Out.text(Type);
    for (const DeclaredSlots &Role : Slots) {
      Out.number(Role.IsOpen);
      Out.number(Role.ByName.size());
      for (const auto &[Name, Where] : Role.ByName) {
        Out.text(Name);
        Out.text(Where.Path);
        Out.number(Where.Line);
      }
    }
  }
  for (const auto &[Path, Found] : Index.Faults) {
    for (const SlotFault &Each : Found) {
      Out.text(Path);
      Out.number(Each.Token);
      for (const std::string &Text : {Each.Message, Each.Help, Each.Identity})
        Out.text(Text);
    }
  }
  return std::move(Out.Bytes);
}

static SlotIndex decode(StringRef Bytes) {
  SlotIndex Index;
  Decoder In(Bytes);
  for (unsigned Types = In.number(); Types > 0; --Types) {
    for (DeclaredSlots &Role : Index.Operators[In.text().str()]) {
      Role.IsOpen = In.number() != 0;
      for (unsigned Names = In.number(); Names > 0; --Names) {
        DeclaredSlots::Place &Where = Role.ByName[In.text().str()];
        Where = {In.text().str(), In.number()};
      }
    }
  }
  while (!In.atEnd()) {
    std::vector<SlotFault> &Found = Index.Faults[In.text().str()];
    Found.push_back(
        {In.number(), In.text().str(), In.text().str(), In.text().str()});
  }
  return Index;
}

/// A Python file has no includes that tell where its tree starts.
static std::string rootOfPython(StringRef Directory) {
  const StringRef Paddle = nearestWith(Directory, "paddle/fluid/operators");
  return (Paddle.empty() ? nearestWith(Directory, ".git") : Paddle).str();
}

/// The directory that its includes start from, or else the widest one named.
std::string TreeIndex::rootOf(const Snapshot &Tree, StringRef Path) {
  if (const auto *Side = Tree.as<SideOfChange>())
    return Side->Root;
  std::string Root = llvm::sys::path::parent_path(Path).str();
  std::vector<std::string> Candidates =
      isPython(Path) ? std::vector{rootOfPython(Root)}
                     : inferIncludeDirectories(Scanner, Path);
  if (const auto *Named = Tree.as<NamedByUser>())
    llvm::append_range(Candidates, Named->Paths);
  for (const std::string &Directory : Candidates)
    if (!Directory.empty() && isWithin(Root, Directory))
      Root = Directory;
  return Root;
}

const SlotIndex &TreeIndex::under(const std::string &Root,
                                  std::optional<ResultCache> &Cache) {
  const auto [Entry, IsNew] = ByRoot.try_emplace(Root);
  if (!IsNew)
    return Entry->second;
  const std::vector<std::string> Found = listForIndex(Root, isCode);
  std::set<std::string> Paths(Found.begin(), Found.end());
  // Another version of the tree may have files that the disk has not.
  for (const auto &Replaced : Texts)
    if (isCode(Replaced.first) && isWithin(Replaced.first, Root))
      Paths.insert(Replaced.first);
  for (const StringRef List : ExtraAttributeLists)
    Paths.insert(joinPath(Root, List));
  std::map<std::string, StringRef> Read;
  std::string Inputs = Root;
  for (const std::string &Path : Paths)
    if (const ScannedFile *File = Scanner.scan(Path);
        File && (!isCode(Path) || File->concernsSlots())) {
      Inputs += File->Digest;
      Read[Path] = File->text();
    }
  const std::string Key = Cache ? Cache->keyFor(Inputs) : "";
  if (const std::optional<SharedText> Stored =
          Cache ? Cache->load(Key) : std::nullopt)
    return Entry->second = decode(*Stored);
  std::map<std::string, SlotSummary> Summaries;
  for (const auto &[Path, Text] : Read)
    if (!isCode(Path))
      Summaries[Path] = summarizeExtraAttributes(Text);
    else if (const Tokens Source(Text); !lineNestedTooDeep(Source))
      Summaries[Path] = summarizeSlots(Source);
  Entry->second = indexSlots(Summaries, Root);
  if (Cache)
    Cache->store(Key, encode(Entry->second));
  return Entry->second;
}

} // namespace paddle_tidy
