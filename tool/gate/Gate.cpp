#include "tool/gate/Gate.h"

#include "matchers/syntax/FileKinds.h"
#include "tool/analysis/SourceFinder.h"
#include "tool/gate/PartnerSearch.h"
#include "tool/gate/Reach.h"
#include <deque>
#include <fmt/format.h>

namespace paddle_tidy::gate {

/// The sources that differ from every base. One that a merge takes over as it
/// is adds nothing of ours.
static PathSet newToAll(const Comparison &Compared) {
  PathSet Found;
  for (const std::string &Path : Compared.Bases.front().Changed)
    if (llvm::binary_search(Compared.Judged.Sources, Path) &&
        llvm::all_of(Compared.Bases, [&](const Comparison::Base &Each) {
          return llvm::binary_search(Each.Changed, Path);
        }))
      Found.insert(Path);
  return Found;
}

static void dropOld(std::vector<Finding> &Findings, const FindingSet &Old) {
  std::vector<Finding> Added;
  for (Finding &Found : Findings)
    if (!Old.contains(&Found))
      Added.push_back(std::move(Found));
  Findings = std::move(Added);
}

/// A log shows no bar of progress, so it is told why there will be a wait.
static void announce(const PathSet &Reach, const PathSet &Ours) {
  constexpr size_t FewestWorthTelling = 50;
  if (Reach.size() >= Ours.size() + FewestWorthTelling)
    llvm::errs() << "The change may affect " << Reach.size()
                 << " files; checking them.\n";
}

/// What `check` finds in the files \p Reach, and in no base.
static llvm::Expected<Analysis> findNews(const Request &Asked,
                                         TreeVersion &After,
                                         const PathSet &Reach,
                                         std::deque<Trial> &Trials) {
  llvm::Expected<Analysis> Found = After.check(Asked, Reach);
  if (!Found)
    return Found;
  // Each base is paired on its own: what both have must not excuse a copy.
  FindingSet Old;
  for (Trial &Each : Trials) {
    Each.Before.Purpose.Focus = After.Purpose.Focus;
    llvm::Expected<FindingSet> Partnered =
        seekPartners(Asked, Each, After, *Found);
    if (!Partnered)
      return Partnered.takeError();
    Old.insert(Partnered->begin(), Partnered->end());
  }
  for (CheckedFile &File : Found->Files)
    dropOld(File.Result.Findings, Old);
  return Found;
}

/// Where and how a breach is told depends on the other operators of its file.
/// So a file with a new one is to be searched whole. False if there is none.
static bool widenFocus(const Analysis &Found, SideOfChange &Purpose) {
  size_t Widened = 0;
  for (const CheckedFile &File : Found.Files)
    if (llvm::any_of(File.Result.Findings,
                     [](const Finding &Each) { return !Each.Causes.empty(); }))
      Widened += Purpose.Focus.erase(File.Path);
  return Widened > 0;
}

static llvm::Expected<Analysis> findAdded(const Request &Asked, StringRef Top,
                                          const Comparison &Compared) {
  const PathSet Ours = newToAll(Compared);
  TreeVersion After(Compared.Judged, {Top.str(), /*IsOld=*/false, Ours});
  std::deque<Trial> Trials;
  for (const Comparison::Base &Base : Compared.Bases) {
    Trial &New = Trials.emplace_back(Base, Top);
    if (Asked.WholeTree)
      for (const Version *Side : {&Base.Tree, &Compared.Judged})
        New.Reach.insert(Side->Sources.begin(), Side->Sources.end());
    else if (llvm::Error Wrong =
                 findReach(Asked, Base.Changed, New.Before, After)
                     .moveInto(New.Reach))
      return Wrong;
  }
  // What is out of reach from any one base has no finding but that base's.
  After.Purpose.SlotsChanged = llvm::all_of(Trials, [](const Trial &Each) {
    return Each.Before.Purpose.SlotsChanged;
  });
  PathSet Reach;
  for (const std::string &Path : Trials.front().Reach)
    if (After.has(Path) && llvm::all_of(Trials, [&](const Trial &Each) {
          return Each.Reach.count(Path) != 0;
        }))
      Reach.insert(Path);
  announce(Reach, Ours);
  llvm::Expected<Analysis> Found = findNews(Asked, After, Reach, Trials);
  if (Found && !Found->Incomplete && widenFocus(*Found, After.Purpose))
    Found = findNews(Asked, After, Reach, Trials);
  if (Found)
    for (const std::string &Path : Ours)
      if (isThirdParty(Path, Top))
        Found->PassedOver.add(Skipped::ThirdParty, Path);
  return Found;
}

llvm::Expected<Analysis> analyzeChange(const Request &Asked) {
  auto Git = Repository::find();
  if (!Git)
    return Git.takeError();
  auto Chosen = chooseSides(Asked, *Git);
  if (!Chosen)
    return Chosen.takeError();
  auto Compared = readChanges(*Git, *Chosen);
  if (!Compared)
    return Compared.takeError();
  auto Done = findAdded(Asked, Git->top(), *Compared);
  if (!Done)
    return Done;
  const size_t Files = newToAll(*Compared).size();
  Done->Compared =
      fmt::format("{}: {} new or changed source{}", Chosen->describe(), Files,
                  Files == 1 ? "" : "s");
  Done->IsOfStoredVersion = Chosen->Judged != Sides::WorkingTree;
  Done->SideOptions = Chosen->options();
  return Done;
}

} // namespace paddle_tidy::gate
