#include "checks/engine/Registry.h"
#include "checks/wording/WordingCheck.h"

namespace paddle_tidy {

namespace {
class ContradictoryMessageCheck
    : public WordingCheck<claim::Topic::Contradiction> {
public:
  using WordingCheck::WordingCheck;

  bool mayDispute() const override { return true; }

  std::vector<model::Dispute>
  disputesIn(const WrittenFile &File) const override {
    std::vector<model::Dispute> All;
    for (const Call &Written : File.calls())
      if (const claim::Reading *Claim = readingOf(File, Written))
        if (const auto Wrong =
                claim::judge(claim::Topic::Contradiction, *Claim);
            Wrong && Wrong->Disputed)
          All.push_back(*Wrong->Disputed);
    return All;
  }
};
} // namespace

DEFINE_CHECK_FACTORY(ContradictoryMessageCheck)

} // namespace paddle_tidy
