#include "tool/gate/PartnerSearch.h"

namespace paddle_tidy::gate {

namespace {
class PartnerSearch {
public:
  PartnerSearch(const Request &Asked, Trial &Base, TreeVersion &After,
                Analysis &Found)
      : Asked(Asked), Base(Base), After(After), Found(Found) {}

  llvm::Expected<FindingSet> run() {
    std::vector<model::Replay> &Replays = Base.Before.Purpose.Replays;
    Replays.clear();
    // Most partners are in the same file, which spares reading the others.
    for (const bool IsWide : {Asked.WholeTree, true}) {
      PathSet Paths;
      forEachSingle([&](const std::string &Path, const Finding &) {
        Paths.insert(Path);
      });
      if (Paths.empty())
        break;
      if (IsWide) {
        Paths.insert(Base.Reach.begin(), Base.Reach.end());
        After.addOwners(Paths);
        Base.Before.addOwnFiles(Paths);
      }
      for (const std::string &Path : Read)
        Paths.erase(Path);
      if (llvm::Error Wrong = pairWith(Paths))
        return Wrong;
    }
    // The search of the base may just not have come upon the same input.
    PathSet Paths;
    forEachSingle([&](const std::string &Path, const Finding &Single) {
      if (Single.Causes.empty())
        return;
      Paths.insert(Path);
      Replays.push_back(Single.Witness.ForModel);
      Replayed.push_back(&Single);
    });
    if (!Paths.empty())
      if (llvm::Error Wrong = pairWith(Paths))
        return Wrong;
    return std::move(Partnered);
  }

private:
  void forEachSingle(
      llvm::function_ref<void(const std::string &Path, const Finding &)> Visit)
      const {
    for (const CheckedFile &File : Found.Files)
      for (const Finding &Each : File.Result.Findings)
        if (!Partnered.contains(&Each))
          Visit(File.Path, Each);
  }

  Arrival arrivalOf(const std::string &Operator) {
    const size_t Had = Base.Before.countEntries(Operator);
    // The first entry may have lost a guard in the same change.
    const bool MayBeWeaker =
        Had > 0 && llvm::any_of(Base.Changed, [](StringRef Path) {
          return Path.contains("/infermeta/");
        });
    if (MayBeWeaker || After.countEntries(Operator) <= Had)
      return Arrival::None;
    return Had == 0 && Base.Before.hasOlder(Asked, Operator)
               ? Arrival::OfOlderOperator
               : Arrival::New;
  }

  /// Checks \p Paths of the base, and pairs all that is then known.
  llvm::Error pairWith(const PathSet &Paths) {
    llvm::Expected<Analysis> More = Base.Before.check(Asked, Paths);
    if (!More)
      return More.takeError();
    Found.FilesParsed += More->FilesParsed;
    Read.insert(Paths.begin(), Paths.end());
    llvm::erase_if(Known, [&](const CheckedFile &Each) {
      return Paths.count(Each.Path) != 0;
    });
    llvm::move(More->Files, std::back_inserter(Known));
    llvm::sort(Known, [](const CheckedFile &Left, const CheckedFile &Right) {
      return Left.Path < Right.Path;
    });
    FindingSet Unsettled;
    for (const unsigned Index : More->Unsettled)
      Unsettled.insert(Replayed[Index]);
    Partnered = findPartnered(
        Known, Found.Files, {Base.Changed, Base.Before, After},
        [&](const std::string &Operator) { return arrivalOf(Operator); },
        Unsettled);
    return llvm::Error::success();
  }

  const Request &Asked;
  Trial &Base;
  TreeVersion &After;
  Analysis &Found;
  PathSet Read;
  std::vector<CheckedFile> Known;
  std::vector<const Finding *> Replayed;
  FindingSet Partnered;
};
} // namespace

llvm::Expected<FindingSet> seekPartners(const Request &Asked, Trial &Base,
                                        TreeVersion &After, Analysis &Found) {
  return PartnerSearch(Asked, Base, After, Found).run();
}

} // namespace paddle_tidy::gate
