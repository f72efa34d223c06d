#include "tool/fix/Preview.h"

#include "tool/fix/Revision.h"
#include "llvm/ADT/AddressRanges.h"

namespace paddle_tidy {

/// The findings of the calls at which a fix of this \p Kind is only begun. A
/// new guard is whole, and to search its operator again would be slow.
static std::vector<Finding *> unfinishedIn(CheckedFile &File, FixKind Kind) {
  llvm::AddressRanges Calls;
  for (const Finding &Found : File.Result.Findings)
    if (Found.Remedy.kind() == Kind && Found.Remedy.needsRecheck() &&
        Found.Causes.empty())
      Calls.insert({Found.Bytes.Begin, Found.Bytes.End});
  std::vector<Finding *> All;
  for (Finding &Found : File.Result.Findings)
    if (Calls.contains(Found.Bytes.Begin) && Found.Causes.empty())
      All.push_back(&Found);
  return All;
}

/// Those of the sorted edits \p All that meet the call of \p Found, or one of
/// its first edits.
static std::vector<Edit> editsFor(const Finding &Found,
                                  llvm::ArrayRef<Edit> All) {
  std::set<const Edit *> Own;
  const auto AddAt = [&](ByteRange Bytes) {
    for (const Edit *Next = llvm::partition_point(
             All,
             [&](const Edit &Each) { return Each.Bytes.End < Bytes.Begin; });
         Next != All.end() && Next->Bytes.Begin <= Bytes.End; ++Next)
      Own.insert(Next);
  };
  AddAt(Found.Bytes);
  for (const Edit &Each : Found.Remedy.edits())
    AddAt(Each.Bytes);
  std::vector<Edit> Edits;
  llvm::append_range(Edits, llvm::make_pointee_range(Own));
  return Edits;
}

llvm::Error completeFixes(const Request &Asked, Analysis &Done) {
  Request Trial = Asked;
  Trial.Model = std::min(Asked.Model, ModelUse::Disputes);
  // The unsafe ones start from the first edits of the safe ones.
  for (const FixKind Kind : {FixKind::Unsafe, FixKind::Safe}) {
    Analysis Open;
    Open.Texts = Done.Texts;
    std::vector<std::vector<Finding *>> Originals;
    for (CheckedFile &File : Done.Files) {
      std::vector<Finding *> Unfinished = unfinishedIn(File, Kind);
      if (Unfinished.empty())
        continue;
      Open.Files.push_back({File.Path, File.Text, File.Checks, {}});
      llvm::append_range(Open.Files.back().Result.Findings,
                         llvm::make_pointee_range(Unfinished));
      Originals.push_back(std::move(Unfinished));
    }
    Trial.Unsafe = Kind == FixKind::Unsafe;
    llvm::Expected<std::vector<Revision>> Revisions = revise(Trial, Open);
    if (!Revisions)
      return Revisions.takeError();
    for (const Revision &File : *Revisions)
      for (Finding *Found : Originals[File.Before - Open.Files.data()])
        if (Found->Remedy.kind() == Kind)
          Found->Remedy = Found->Remedy.withEdits(editsFor(*Found, File.Edits));
  }
  return llvm::Error::success();
}

} // namespace paddle_tidy
