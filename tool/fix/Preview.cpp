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

/// Only the model tells which side of a contradiction a later round mends.
static ModelUse modelFor(llvm::ArrayRef<Finding *> Unfinished) {
  return llvm::any_of(Unfinished,
                      [](const Finding *Each) {
                        return Each->Check == "paddle-contradictory-message" &&
                               Each->Remedy.isPostponed();
                      })
             ? ModelUse::Disputes
             : ModelUse::Nothing;
}

/// Completes the fixes of one \p Kind, in the files that have this \p Use for
/// the model.
static llvm::Error complete(Request Trial, Analysis &Done, FixKind Kind,
                            ModelUse Use) {
  Analysis Open;
  Open.Texts = Done.Texts;
  std::vector<std::vector<Finding *>> Originals;
  for (CheckedFile &File : Done.Files) {
    std::vector<Finding *> Unfinished = unfinishedIn(File, Kind);
    if (Unfinished.empty() || modelFor(Unfinished) != Use)
      continue;
    Open.Files.push_back({File.Path, File.Text, File.Checks, {}});
    llvm::append_range(Open.Files.back().Result.Findings,
                       llvm::make_pointee_range(Unfinished));
    Originals.push_back(std::move(Unfinished));
  }
  Trial.Unsafe = Kind == FixKind::Unsafe;
  Trial.Model = Use;
  llvm::Expected<std::vector<Revision>> Revisions = revise(Trial, Open);
  if (!Revisions)
    return Revisions.takeError();
  for (const Revision &File : *Revisions)
    for (Finding *Found : Originals[File.Before - Open.Files.data()])
      if (Found->Remedy.kind() == Kind)
        Found->Remedy = Found->Remedy.withEdits(editsFor(*Found, File.Edits));
  return llvm::Error::success();
}

llvm::Error completeFixes(const Request &Asked, Analysis &Done) {
  // The unsafe ones start from the first edits of the safe ones. A file that is
  // completed with the model then seems to need none, so that comes last.
  for (const FixKind Kind : {FixKind::Unsafe, FixKind::Safe})
    for (const ModelUse Use : {ModelUse::Nothing, ModelUse::Disputes})
      if (llvm::Error Wrong = complete(Asked, Done, Kind, Use))
        return Wrong;
  return llvm::Error::success();
}

} // namespace paddle_tidy
