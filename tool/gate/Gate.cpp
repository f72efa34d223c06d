#include "tool/gate/Gate.h"

#include "matchers/operators/SlotSummary.h"
#include "matchers/syntax/FileKinds.h"
#include "tool/analysis/SourceFinder.h"
#include "tool/gate/Git.h"
#include "tool/support/Limits.h"
#include "tool/support/Paths.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

namespace paddle_tidy {

/// Whether two versions of C++ differ in nothing but spacing and comments, with
/// no NOLINT for those to move.
static bool readAlike(StringRef Old, StringRef New) {
  if (Old.contains("NOLINT") || New.contains("NOLINT"))
    return false;
  const Tokens Left(Old);
  const Tokens Right(New);
  bool InDirective = false;
  return Left.size() == Right.size() &&
         !Left.anyOf({0, Left.size()}, [&](unsigned I) {
           const bool LinesMatter = InDirective || Left.is(I, tok::hash);
           if (Left[I].StartsLine)
             InDirective = Left.is(I, tok::hash);
           return Left.spelling(I) != Right.spelling(I) ||
                  (LinesMatter && Left[I].StartsLine != Right[I].StartsLine);
         });
}

static void dropUnchanged(Change &Changed) {
  llvm::StringSet<> Unchanged;
  for (const std::string &Path : Changed.After.Paths) {
    if (!llvm::binary_search(Changed.Before.Paths, Path))
      continue;
    const TextFile New = readText(Path, Changed.After.Texts);
    const StringRef Old = Changed.Before.Texts.at(Path);
    if (New.Buffer &&
        (Old == New.Buffer->getBuffer() ||
         (isCode(Path) && readAlike(Old, New.Buffer->getBuffer()))))
      Unchanged.insert(Path);
  }
  for (Version *Side : {&Changed.Before, &Changed.After})
    llvm::erase_if(Side->Paths,
                   [&](StringRef Path) { return Unchanged.contains(Path); });
}

/// Whether the change gives any slot's name a new meaning.
static bool touchesSlots(const Change &Changed) {
  const auto SignatureOf = [](const Version &Side) {
    std::string All;
    for (const std::string &Path : Side.Paths)
      if (const TextFile File = readText(Path, Side.Texts);
          isCode(Path) && File.Buffer &&
          mayConcernSlots(File.Buffer->getBuffer()))
        if (const Tokens Source(File.Buffer->getBuffer());
            !lineNestedTooDeep(Source))
          All += summarizeSlots(Source).signature();
    return All;
  };
  return SignatureOf(Changed.Before) != SignatureOf(Changed.After);
}

using FindingSet = llvm::SmallPtrSet<const Finding *, 32>;

/// What an old and a new finding must share to be one, strictest first.
enum Likeness : std::uint8_t {
  Statement,
  Function,
  File,
  Tree,
  Reworded,
  Renamed
};

static std::string keyOf(const CheckedFile &In, const Finding &Found,
                         Likeness Level) {
  const Identity &Hashes = Found.Hashes;
  if (Level == Reworded)
    return Found.Check + Hashes.Condition + Hashes.Preceding + Hashes.Function +
           In.Path;
  if (Level == Renamed)
    return Found.Check + Hashes.Wording;
  return Hashes.fingerprint() + (Level <= Statement ? Hashes.Preceding : "") +
         (Level <= Function ? Hashes.Function : "") +
         (Level <= File ? In.Path : "");
}

/// Pairs each old finding with at most one new one. The nearest are paired
/// first, so that of a check and its copy, the copy is left.
static FindingSet pairUp(llvm::ArrayRef<CheckedFile> Before,
                         llvm::ArrayRef<CheckedFile> After) {
  // A check whose condition is still there was mended, not renamed.
  llvm::StringSet<> Remaining;
  for (const CheckedFile &In : After)
    Remaining.insert(In.Conditions.begin(), In.Conditions.end());
  const auto MayBeRenamed = [&](const Finding &Old) {
    return !Old.Hashes.Wording.empty() &&
           !Remaining.contains(Old.Hashes.Condition);
  };
  FindingSet Paired;
  for (const Likeness Level :
       {Statement, Function, File, Tree, Reworded, Renamed}) {
    llvm::StringMap<std::vector<const Finding *>> Open;
    for (const CheckedFile &In : Before)
      for (const Finding &Old : In.Result.Findings)
        if (!Paired.contains(&Old) && (Level != Renamed || MayBeRenamed(Old)))
          Open[keyOf(In, Old, Level)].push_back(&Old);
    for (const CheckedFile &In : After) {
      for (const Finding &New : In.Result.Findings) {
        std::vector<const Finding *> &Alike = Open[keyOf(In, New, Level)];
        if (Alike.empty() || !Paired.insert(&New).second)
          continue;
        Paired.insert(Alike.back());
        Alike.pop_back();
      }
    }
  }
  return Paired;
}

static void dropOld(std::vector<Finding> &Findings, const FindingSet &Old) {
  std::vector<Finding> Added;
  for (Finding &Found : Findings)
    if (!Old.contains(&Found))
      Added.push_back(std::move(Found));
  Findings = std::move(Added);
}

llvm::Expected<Analysis> analyzeChange(const Request &Asked) {
  auto Changed = Asked.Staged ? stagedChange() : changeSince(Asked.Base);
  if (!Changed)
    return Changed.takeError();
  // The disk has the added files, which the old tree must not see.
  for (const std::string &Path : Changed->After.Paths)
    Changed->Before.Texts.try_emplace(Path);
  dropUnchanged(*Changed);
  Skipped PassedOver;
  llvm::erase_if(Changed->After.Paths, [&](StringRef Path) {
    const bool IsForeign = isThirdParty(Path, Changed->Top);
    if (IsForeign)
      PassedOver.add(Skipped::ThirdParty, Path);
    return IsForeign;
  });
  const NewSide New{Changed->Top, touchesSlots(*Changed)};
  auto After =
      analyze(Asked, {Changed->After.Paths, Changed->After.Texts, New});
  if (!After)
    return After;
  After->PassedOver.add(PassedOver);

  OldSide Partners{New, {}, {}};
  for (const CheckedFile &File : After->Files) {
    for (const Finding &Found : File.Result.Findings) {
      Partners.Checks.insert(Found.Check);
      Partners.Hashes.insert(Found.Hashes.Condition);
      if (!Found.Hashes.Wording.empty())
        Partners.Hashes.insert(Found.Hashes.Wording);
    }
  }
  if (Partners.Checks.empty())
    return After;
  auto Before =
      analyze(Asked, {Changed->Before.Paths, Changed->Before.Texts, Partners});
  if (!Before)
    return Before;
  const FindingSet Old = pairUp(Before->Files, After->Files);
  for (CheckedFile &File : After->Files)
    dropOld(File.Result.Findings, Old);
  After->FilesParsed += Before->FilesParsed;
  return After;
}

} // namespace paddle_tidy
