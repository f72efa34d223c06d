#include "checks/engine/BreachCheck.h"
#include "checks/engine/Registry.h"

namespace paddle_tidy {
namespace {
class UncheckedRankCheck : public BreachCheck {
public:
  using BreachCheck::BreachCheck;

  bool watches(model::Need What) const override {
    return What == model::Need::Length;
  }

  std::string describe(const PlacedBreach &Found) const override {
    const model::Breach::Source &From = Found.Cause.From;
    const bool IsShape =
        From.IsTensor &&
        (From.Part == model::Path::Part::Length || !From.IsList);
    return Found.effect(llvm::Twine("nothing tests the ") +
                        (IsShape         ? "rank of "
                         : From.IsTensor ? "length or the ranks of "
                                         : "length of ") +
                        Found.slot());
  }
};
} // namespace

DEFINE_CHECK_FACTORY(UncheckedRankCheck)

} // namespace paddle_tidy
