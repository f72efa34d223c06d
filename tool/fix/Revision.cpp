#include "tool/fix/Revision.h"

#include "checks/engine/Reviewer.h"
#include "tool/analysis/QuotedMessages.h"
#include "llvm/ADT/AddressRanges.h"

namespace paddle_tidy {

/// Real calls settle in three.
static constexpr unsigned MostRounds = 6;

namespace {
/// Tells where the bytes of a text are after some sorted edits.
class Shifter {
public:
  explicit Shifter(llvm::ArrayRef<Edit> Edits) : Edits(Edits) {
    // Unsigned arithmetic wraps, so it holds for edits that shrink too.
    for (const Edit &Each : Edits)
      Growth.push_back(Growth.back() + Each.Text.size() -
                       (Each.Bytes.End - Each.Bytes.Begin));
  }

  /// An offset inside an edit goes to the first token of that edit.
  unsigned shifted(unsigned Offset) const {
    const Edit *Next = firstEndingAfter(Offset);
    const unsigned Shift = Growth[Next - Edits.begin()];
    if (Next == Edits.end() || !Next->Bytes.contains(Offset))
      return Offset + Shift;
    return Next->Bytes.Begin + Shift +
           StringRef(Next->Text).take_while(isspace).size();
  }

  /// A range that ends inside an edit grows to the end of its text.
  ByteRange shifted(ByteRange Range) const {
    const Edit *Around = editAround({Range.End, Range.End});
    return {shifted(Range.Begin),
            shifted(Around ? Around->Bytes.End : Range.End)};
  }

  /// A slot's name in a rewritten call is found again by its text in \p Old.
  ByteRange relocated(ByteRange Range, StringRef Old) const {
    const Edit *Around = editAround(Range);
    const size_t At = Around ? StringRef(Around->Text)
                                   .ltrim()
                                   .find(Old.slice(Range.Begin, Range.End))
                             : StringRef::npos;
    if (At == StringRef::npos)
      return shifted(Range);
    const unsigned Begin = shifted(Range.Begin) + At;
    return {Begin, Begin + (Range.End - Range.Begin)};
  }

private:
  const Edit *firstEndingAfter(unsigned Offset) const {
    return llvm::partition_point(
        Edits, [&](const Edit &Each) { return Each.Bytes.End <= Offset; });
  }
  const Edit *editAround(ByteRange Range) const {
    const Edit *Next = firstEndingAfter(Range.End);
    return Next != Edits.end() && Next->Bytes.Begin < Range.Begin ? Next
                                                                  : nullptr;
  }

  llvm::ArrayRef<Edit> Edits;
  /// What the edits before each one add to the text.
  std::vector<unsigned> Growth{0};
};
} // namespace

/// Applies the fixes of the findings that remain. Returns the new bytes that
/// may have more to mend.
static std::vector<ByteRange> applyRound(Revision &File, bool Unsafe) {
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
  const SharedText Old = File.After.Text;
  File.Edits = composeEdits(File.Edits, Old, Edits);
  File.After.Text =
      applyEdits(Old, {0, static_cast<unsigned>(Old.size())}, Edits);

  const Shifter Move(Edits);
  llvm::AddressRanges ToRecheck;
  for (Finding &Found : Findings) {
    const unsigned OldBegin = Found.Bytes.Begin;
    Found.Bytes = Found.Basis == Evidence::TreeIndex
                      ? Move.relocated(Found.Bytes, Old)
                      : Move.shifted(Found.Bytes);
    if (Found.Remedy.needsRecheck() && isApplied(Found, Unsafe))
      ToRecheck.insert({Found.Bytes.Begin, Found.Bytes.End});
    Found.FaultOffset = Found.FaultOffset == OldBegin
                            ? Found.Bytes.Begin
                            : Move.shifted(Found.FaultOffset);
    std::vector<Edit> Moved = Found.Remedy.edits();
    for (Edit &Each : Moved)
      Each.Bytes = Move.shifted(Each.Bytes);
    Found.Remedy = Found.Remedy.withEdits(std::move(Moved));
  }
  llvm::erase_if(
      Findings, [&](const Finding &Found) { return isApplied(Found, Unsafe); });
  std::vector<ByteRange> Ranges;
  for (const llvm::AddressRange &Each : ToRecheck)
    Ranges.push_back({static_cast<unsigned>(Each.start()),
                      static_cast<unsigned>(Each.end())});
  return Ranges;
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
                            llvm::ArrayRef<ByteRange> Changed,
                            bool WasSearched) {
  // No fix changes a slot's name, and later rounds have no index.
  llvm::erase_if(Old, [&](const Finding &Found) {
    return Found.Bytes.meets(Changed) && Found.Basis == Evidence::File &&
           (WasSearched || Found.Causes.empty());
  });
  for (Finding &Found : New)
    if (Found.Bytes.meets(Changed))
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
  // A safe fix changes no operator's crashes.
  if (!Asked.Unsafe)
    Again.Model = std::min(Asked.Model, ModelUse::Disputes);
  Snapshot Tree{{}, Done.Texts, AfterFixes()};
  for (unsigned Round = 0; Round < MostRounds; ++Round) {
    std::map<std::string, Revision *> Open;
    auto &Changed = Tree.Purpose.emplace<AfterFixes>().Changed;
    Tree.Paths.clear();
    for (Revision &File : Revisions) {
      std::vector<ByteRange> ToRecheck = applyRound(File, Asked.Unsafe);
      if (ToRecheck.empty())
        continue;
      Tree.Paths.push_back(File.After.Path);
      Tree.Texts[File.After.Path] = File.After.Text;
      Changed[File.After.Path] = std::move(ToRecheck);
      Open[File.After.Path] = &File;
    }
    if (Open.empty())
      break;
    llvm::Expected<Analysis> Next = analyze(Again, Tree);
    if (!Next)
      return Next.takeError();
    spareQuotedMessages(Asked, *Next);
    for (CheckedFile &File : Next->Files)
      replaceFindings(Open.at(File.Path)->After.Result.Findings,
                      std::move(File.Result.Findings), Changed.at(File.Path),
                      Again.Model == ModelUse::Everything);
  }
  llvm::erase_if(Revisions,
                 [](const Revision &File) { return File.Edits.empty(); });
  return Revisions;
}

} // namespace paddle_tidy
