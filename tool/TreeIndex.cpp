#include "tool/TreeIndex.h"

#include "matchers/ExtraAttributes.h"
#include "matchers/FileKinds.h"
#include "tool/Encoding.h"
#include "tool/IncludeGraph.h"
#include "tool/Limits.h"
#include "tool/Paths.h"
#include "tool/SourceFinder.h"
#include "llvm/Support/Path.h"

namespace paddle_tidy {

static std::string encode(const SlotFaults &Faults) {
  Encoder Out;
  for (const auto &[Path, Found] : Faults) {
    for (const SlotFault &Each : Found) {
      Out.text(Path);
      Out.number(Each.Token);
      for (const std::string &Text : {Each.Message, Each.Help, Each.Identity})
        Out.text(Text);
    }
  }
  return std::move(Out.Bytes);
}

static SlotFaults decode(StringRef Bytes) {
  SlotFaults Faults;
  for (Decoder In(Bytes); !In.atEnd();) {
    std::vector<SlotFault> &Found = Faults[In.text().str()];
    Found.push_back(
        {In.number(), In.text().str(), In.text().str(), In.text().str()});
  }
  return Faults;
}

/// The directory that its includes start from, or else the widest one named.
std::string TreeIndex::rootOf(StringRef Path) {
  if (!Tree.Root.empty())
    return Tree.Root;
  std::string Root = llvm::sys::path::parent_path(Path).str();
  std::vector<std::string> Candidates = inferIncludeDirectories(Scanner, Path);
  llvm::append_range(Candidates, Tree.Named);
  for (const std::string &Directory : Candidates)
    if (isWithin(Root, Directory))
      Root = Directory;
  return Root;
}

llvm::Expected<const SlotFaults *>
TreeIndex::faultsUnder(const std::string &Root) {
  const auto [Entry, IsNew] = ByRoot.try_emplace(Root);
  if (!IsNew)
    return &Entry->second;
  llvm::Expected<Snapshot> Found = findSourceFiles({Root}, /*Warns=*/false);
  if (!Found)
    return Found.takeError();
  std::set<std::string> Paths(Found->Paths.begin(), Found->Paths.end());
  // Another version of the tree may have files that the disk has not.
  for (const auto &Replaced : Tree.Texts)
    if (isWithin(Replaced.first, Root))
      Paths.insert(Replaced.first);
  for (const StringRef List : ExtraAttributeLists)
    Paths.insert(joinPath(Root, List));
  std::map<std::string, TextFile> Texts;
  std::string Inputs = Root;
  for (const std::string &Path : Paths) {
    TextFile File = readText(Path, Tree.Texts);
    if (!File.Buffer ||
        (isCode(Path) && !mayConcernSlots(File.Buffer->getBuffer())))
      continue;
    Inputs += Path + digestOf(File.Buffer->getBuffer());
    Texts[Path] = std::move(File);
  }
  const std::string Key = Cache ? Cache->keyFor(Inputs) : "";
  if (const std::optional<std::string> Stored =
          Cache ? Cache->load(Key) : std::nullopt)
    return &(Entry->second = decode(*Stored));
  std::map<std::string, SlotSummary> Summaries;
  for (const auto &[Path, File] : Texts)
    if (!isCode(Path))
      Summaries[Path] = summarizeExtraAttributes(File.Buffer->getBuffer());
    else if (const Tokens Source(File.Buffer->getBuffer());
             !lineNestedTooDeep(Source))
      Summaries[Path] = summarizeSlots(Source);
  Entry->second = findSlotFaults(Summaries, Root);
  if (Cache)
    Cache->store(Key, encode(Entry->second));
  return &Entry->second;
}

llvm::Expected<llvm::ArrayRef<SlotFault>> TreeIndex::faultsIn(StringRef Path) {
  llvm::Expected<const SlotFaults *> Faults = faultsUnder(rootOf(Path));
  if (!Faults)
    return Faults.takeError();
  const auto Found = (*Faults)->find(Path);
  return Found == (*Faults)->end() ? llvm::ArrayRef<SlotFault>()
                                   : llvm::ArrayRef(Found->second);
}

} // namespace paddle_tidy
