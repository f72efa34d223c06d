#include "tool/gate/Partners.h"

#include "tool/gate/Likeness.h"

namespace paddle_tidy::gate {

using Test = bool (*)(const Placed &Old, const Placed &New);

static std::vector<Placed>
place(llvm::ArrayRef<CheckedFile> Files,
      llvm::function_ref<Passage(StringRef, ByteRange)> PassageOf) {
  std::vector<Placed> All;
  for (const CheckedFile &File : Files)
    for (const Finding &Found : File.Result.Findings) {
      All.push_back({&Found, PassageOf(File.Path, Found.Bytes), {}});
      for (const Finding::Cause &Each : Found.Causes)
        All.back().Uses.push_back(PassageOf(Each.File, Each.Use));
    }
  return All;
}

namespace {
class Matchmaker {
public:
  Matchmaker(std::vector<Placed> Before, std::vector<Placed> After)
      : Before(std::move(Before)), After(std::move(After)) {}

  /// Gives each old finding that is left one new one. A part's own twin is
  /// looked at alone unless \p Anywhere.
  void pair(Test AreOne, bool Anywhere = false) {
    forEachCandidate(Anywhere, [&](const Placed &Old, const Placed &New) {
      if (!isPaired(Old) && AreOne(Old, New))
        join(Old, New);
    });
  }

  /// Pairs the findings of a search that break the same operation. Which of
  /// them are told together may differ between the sides.
  void pairByUse() {
    forEachCandidate(true, [&](const Placed &Old, const Placed &New) {
      if (breakAtSameUse(Old, New))
        join(Old, New);
    });
  }

  /// An old finding that is gone may be the partner of several.
  void excuse(Test HeldBack, bool Anywhere = false) {
    forEachCandidate(Anywhere, [&](const Placed &Old, const Placed &New) {
      if (!isPaired(Old) && HeldBack(Old, New))
        Paired.insert(New.Found);
    });
  }

  void excuseEach(llvm::function_ref<bool(const Placed &)> IsOld) {
    for (const Placed &New : After)
      if (IsOld(New))
        Paired.insert(New.Found);
  }

  FindingSet Paired;

private:
  void join(const Placed &Old, const Placed &New) {
    Paired.insert(Old.Found);
    Paired.insert(New.Found);
  }

  bool isPaired(const Placed &Each) const {
    return Paired.contains(Each.Found);
  }

  void forEachCandidate(
      bool Anywhere,
      llvm::function_ref<void(const Placed &, const Placed &)> Visit) {
    llvm::DenseMap<const Part *, std::vector<const Placed *>> ByTwin;
    for (const Placed &Old : Before)
      ByTwin[Anywhere ? nullptr : Old.Code.In->Twin].push_back(&Old);
    for (const Placed &New : After)
      for (const Placed *Old : ByTwin[Anywhere ? nullptr : New.Code.In]) {
        if (isPaired(New))
          break;
        Visit(*Old, New);
      }
  }

  std::vector<Placed> Before;
  std::vector<Placed> After;
};
} // namespace

FindingSet findPartnered(llvm::ArrayRef<CheckedFile> Before,
                         llvm::ArrayRef<CheckedFile> After, Whereabouts Code,
                         ArrivalFinder ArrivalOf, const FindingSet &Unsettled) {
  std::vector<Placed> Old = place(Before, [&](StringRef Path, ByteRange Bytes) {
    return Code.oldPassage(Path, Bytes);
  });
  Matchmaker Work(std::move(Old),
                  place(After, [&](StringRef Path, ByteRange Bytes) {
                    return Code.newPassage(Path, Bytes);
                  }));
  // The surest come first, so that of a fault and its copy, the copy is left.
  Work.pair(isUntouched);
  Work.pairByUse();
  Work.pair(isReordered);
  Work.pair(isEditedInPlace);
  Work.pair(isRewritten);
  Work.pair(isMoved, /*Anywhere=*/true);
  Work.pair(hasSameCause, /*Anywhere=*/true);
  Work.excuse(heldBack);
  Work.excuse(stoodInTheWay, /*Anywhere=*/true);
  Work.excuseEach(
      [&](const Placed &New) { return isInOldCodeRunAnew(New, Code); });
  Work.excuseEach(
      [&](const Placed &New) { return isListedAnew(New, ArrivalOf); });
  Work.excuseEach([&](const Placed &New) {
    return Unsettled.contains(New.Found) && isInCodeWithOldTests(New);
  });
  Work.excuseEach(isOldLack);
  Work.excuseEach(isExposedByNeighbour);
  return std::move(Work.Paired);
}

} // namespace paddle_tidy::gate
