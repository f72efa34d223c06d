#include "tool/fix/Revision.h"

#include "checks/engine/Reviewer.h"

namespace paddle_tidy {

/// Real calls settle in three.
static constexpr unsigned MostRounds = 6;

/// Where \p Offset is after \p Edits. One inside an edit goes to the first
/// token of that edit.
static unsigned shifted(unsigned Offset, llvm::ArrayRef<Edit> Edits) {
  size_t Result = Offset;
  for (const Edit &Each : Edits) {
    if (Each.Bytes.contains(Offset))
      return Result - (Offset - Each.Bytes.Begin) +
             StringRef(Each.Text).take_while(isspace).size();
    if (Each.Bytes.Begin > Offset)
      break;
    Result += Each.Text.size() - (Each.Bytes.End - Each.Bytes.Begin);
  }
  return Result;
}

/// A range that ends inside an edit grows to the end of its text.
static ByteRange shifted(ByteRange Range, llvm::ArrayRef<Edit> Edits) {
  for (const Edit &Each : Edits)
    if (Each.Bytes.Begin < Range.End && Range.End < Each.Bytes.End)
      Range.End = Each.Bytes.End;
  return {shifted(Range.Begin, Edits), shifted(Range.End, Edits)};
}

/// Where \p Range of \p Old is after \p Edits. A slot's name in a rewritten
/// call is found again by its text.
static ByteRange relocated(ByteRange Range, StringRef Old,
                           llvm::ArrayRef<Edit> Edits) {
  const StringRef Sought = Old.slice(Range.Begin, Range.End);
  for (const Edit &Each : Edits) {
    if (Range.Begin <= Each.Bytes.Begin || Range.End >= Each.Bytes.End)
      continue;
    const StringRef New = StringRef(Each.Text).ltrim();
    if (const size_t At = New.find(Sought); At != StringRef::npos) {
      const unsigned Begin = shifted(Range.Begin, Edits) + At;
      return {Begin, Begin + (Range.End - Range.Begin)};
    }
  }
  return shifted(Range, Edits);
}

/// Applies the fixes of the findings that remain. Returns the new bytes that
/// may have more to mend.
static std::vector<Edit> applyRound(Revision &File, bool Unsafe) {
  std::vector<Finding> &Findings = File.After.Result.Findings;
  std::vector<Edit> Edits;
  // Several findings may hold one fix, and several fixes need one import.
  std::set<std::tuple<unsigned, unsigned, StringRef>> Taken;
  for (const Finding &Found : Findings)
    for (const Edit &Each : Found.Remedy.edits())
      if (isApplied(Found, Unsafe) &&
          Taken.emplace(Each.Bytes.Begin, Each.Bytes.End, Each.Text).second)
        Edits.push_back(Each);
  if (Edits.empty())
    return {};
  sortEdits(Edits);
  const std::string Old = std::move(File.After.Text);
  File.Edits = composeEdits(File.Edits, Old, Edits);
  File.After.Text =
      applyEdits(Old, {0, static_cast<unsigned>(Old.size())}, Edits);

  std::vector<Edit> ToRecheck;
  for (Finding &Found : Findings) {
    const unsigned OldBegin = Found.Bytes.Begin;
    Found.Bytes = Found.Basis == Evidence::TreeIndex
                      ? relocated(Found.Bytes, Old, Edits)
                      : shifted(Found.Bytes, Edits);
    if (Found.Remedy.needsRecheck() && isApplied(Found, Unsafe))
      ToRecheck.push_back({Found.Bytes, ""});
    Found.FaultOffset = Found.FaultOffset == OldBegin
                            ? Found.Bytes.Begin
                            : shifted(Found.FaultOffset, Edits);
    std::vector<Edit> Moved = Found.Remedy.edits();
    for (Edit &Each : Moved)
      Each.Bytes = shifted(Each.Bytes, Edits);
    Found.Remedy = Found.Remedy.withEdits(std::move(Moved));
  }
  llvm::erase_if(
      Findings, [&](const Finding &Found) { return isApplied(Found, Unsafe); });
  return ToRecheck;
}

std::vector<CallFix> Revision::byCall() const {
  std::vector<CallFix> Pieces;
  Pieces.reserve(Edits.size() + Mended.size());
  for (const Edit &Each : Edits)
    Pieces.push_back({Each.Bytes, {Each}, {}});
  for (const Finding *Found : Mended) {
    ByteRange Bytes = Found->Bytes;
    // A fix may add a statement elsewhere.
    for (const Edit &Each : Found->Remedy.edits())
      Bytes = {std::min(Bytes.Begin, Each.Bytes.Begin),
               std::max(Bytes.End, Each.Bytes.End)};
    Pieces.push_back({Bytes, {}, {Found}});
  }
  llvm::stable_sort(Pieces, [](const CallFix &Left, const CallFix &Right) {
    return Left.Bytes.Begin < Right.Bytes.Begin;
  });
  std::vector<CallFix> Fixes;
  for (CallFix &Piece : Pieces) {
    if (Fixes.empty() || Piece.Bytes.Begin > Fixes.back().Bytes.End) {
      Fixes.push_back(std::move(Piece));
      continue;
    }
    CallFix &Last = Fixes.back();
    Last.Bytes.End = std::max(Last.Bytes.End, Piece.Bytes.End);
    llvm::append_range(Last.Edits, Piece.Edits);
    llvm::append_range(Last.Mended, Piece.Mended);
  }
  return Fixes;
}

/// The gate wants no findings but those of the calls that were changed.
static void replaceFindings(std::vector<Finding> &Old, std::vector<Finding> New,
                            llvm::ArrayRef<Edit> Where) {
  // No fix changes a slot's name, and later rounds have no index.
  llvm::erase_if(Old, [&](const Finding &Found) {
    return overlapsAny(Found.Bytes, Where) && Found.Basis == Evidence::File;
  });
  for (Finding &Found : New)
    if (overlapsAny(Found.Bytes, Where))
      Old.push_back(std::move(Found));
  sortByPlace(Old);
}

llvm::Expected<std::vector<Revision>> revise(const Request &Asked,
                                             const Analysis &Done) {
  std::vector<Revision> Revisions;
  for (const CheckedFile &File : Done.Files) {
    std::vector<const Finding *> Mended;
    for (const Finding &Found : File.Result.Findings)
      if (isApplied(Found, Asked.Unsafe))
        Mended.push_back(&Found);
    if (!Mended.empty())
      Revisions.push_back({&File, {}, File, std::move(Mended)});
  }
  Request Again = Asked;
  Again.Shard = Again.Shards = 1;
  Snapshot Tree{{}, Done.Texts, AfterFixes()};
  for (unsigned Round = 0; Round < MostRounds; ++Round) {
    std::map<std::string, std::pair<Revision *, std::vector<Edit>>> Open;
    Tree.Paths.clear();
    for (Revision &File : Revisions) {
      std::vector<Edit> ToRecheck = applyRound(File, Asked.Unsafe);
      if (ToRecheck.empty())
        continue;
      Tree.Paths.push_back(File.After.Path);

      Tree.Texts[File.After.Path] = File.After.Text;
      Open[File.After.Path] = {&File, std::move(ToRecheck)};
    }
    if (Open.empty())
      break;
    llvm::Expected<Analysis> Next = analyze(Again, Tree);
    if (!Next)
      return Next.takeError();
    for (CheckedFile &File : Next->Files) {
      const auto &[Revised, Where] = Open.at(File.Path);
      replaceFindings(Revised->After.Result.Findings,
                      std::move(File.Result.Findings), Where);
    }
  }
  llvm::erase_if(Revisions,
                 [](const Revision &File) { return File.Edits.empty(); });
  return Revisions;
}

} // namespace paddle_tidy
