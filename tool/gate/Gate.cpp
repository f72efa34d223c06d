#include "tool/gate/Gate.h"

#include "matchers/operators/SlotSummary.h"
#include "matchers/syntax/FileKinds.h"
#include "tool/analysis/SourceFinder.h"
#include "tool/gate/Change.h"
#include "tool/gate/FileChanges.h"
#include "tool/support/Limits.h"
#include "tool/support/Paths.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include <fmt/format.h>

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

/// The files that differ from every base. One that a merge takes over as it is
/// adds nothing of ours.
static std::vector<std::string> newToAll(llvm::ArrayRef<Change> Changes) {
  std::vector<std::string> Paths = Changes.front().After.Paths;
  llvm::erase_if(Paths, [&](const std::string &Path) {
    return llvm::any_of(Changes, [&](const Change &Each) {
      return !llvm::binary_search(Each.After.Paths, Path);
    });
  });
  return Paths;
}

static OldSide partnersOf(const Analysis &After, const NewSide &New) {
  OldSide Partners{New, {}, {}};
  for (const CheckedFile &File : After.Files) {
    for (const Finding &Found : File.Result.Findings) {
      Partners.Checks.insert(Found.Check);
      Partners.Hashes.insert(Found.Hashes.Condition);
      if (!Found.Hashes.Wording.empty())
        Partners.Hashes.insert(Found.Hashes.Wording);
    }
  }
  return Partners;
}

static llvm::Expected<Analysis> findAdded(const Request &Asked, StringRef Top,
                                          std::vector<Change> Changes) {
  for (Change &Each : Changes)
    Each.dropAlike([](StringRef Path, StringRef Old, StringRef New) {
      return isCode(Path) && readAlike(Old, New);
    });
  const std::vector<std::string> Changed = newToAll(Changes);
  std::vector<std::string> Ours;
  Skipped PassedOver;
  for (const std::string &Path : Changed) {
    if (isThirdParty(Path, Top))
      PassedOver.add(Skipped::ThirdParty, Path);
    else
      Ours.push_back(Path);
  }
  // What is unchanged since one base may be new to another.
  const NewSide New{Top.str(), llvm::all_of(Changes, touchesSlots),
                    Changes.size() == 1 ? compareTexts(Changes.front())
                                        : UnchangedFunctions()};
  auto After = analyze(Asked, {Ours, Changes.front().After.Texts, New});
  if (!After)
    return After;
  After->PassedOver.add(PassedOver);

  const OldSide Partners = partnersOf(*After, New);
  if (Partners.Checks.empty())
    return After;
  const bool HasPythonFinding =
      llvm::any_of(After->Files, [](const CheckedFile &File) {
        return isPython(File.Path) && !File.Result.Findings.empty();
      });
  // Each base is paired on its own: what both have must not excuse a copy.
  FindingSet Old;
  for (Change &Each : Changes) {
    // Nor may a fault that still stands in a file which is not judged.
    llvm::erase_if(Each.Before.Paths, [&](const std::string &Path) {
      return (llvm::binary_search(Each.After.Paths, Path) &&
              !llvm::binary_search(Ours, Path)) ||
             (isPython(Path) && !HasPythonFinding);
    });
    auto Before =
        analyze(Asked, {Each.Before.Paths, Each.Before.Texts, Partners});
    if (!Before)
      return Before;
    const FindingSet Paired = pairUp(Before->Files, After->Files);
    for (const CheckedFile &File : After->Files)
      for (const Finding &Found : File.Result.Findings)
        if (Paired.contains(&Found))
          Old.insert(&Found);
    After->FilesParsed += Before->FilesParsed;
  }
  for (CheckedFile &File : After->Files)
    dropOld(File.Result.Findings, Old);
  return After;
}

llvm::Expected<Analysis> analyzeChange(const Request &Asked) {
  auto Git = Repository::find();
  if (!Git)
    return Git.takeError();
  auto Chosen = chooseSides(Asked, *Git);
  if (!Chosen)
    return Chosen.takeError();
  auto Changes = readChanges(*Git, *Chosen);
  if (!Changes)
    return Changes.takeError();
  const size_t Files = newToAll(*Changes).size();
  auto Done = findAdded(Asked, Git->top(), std::move(*Changes));
  if (!Done)
    return Done;
  Done->Compared =
      fmt::format("{}: {} new or changed source{}", Chosen->describe(), Files,
                  Files == 1 ? "" : "s");
  Done->IsOfStoredVersion = Chosen->Judged != Sides::WorkingTree;
  return Done;
}

} // namespace paddle_tidy
