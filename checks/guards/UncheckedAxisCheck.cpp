#include "checks/engine/BreachCheck.h"
#include "checks/engine/Registry.h"

namespace paddle_tidy {
namespace {
class UncheckedAxisCheck : public BreachCheck {
public:
  using BreachCheck::BreachCheck;

  bool watches(model::Need What) const override {
    return What == model::Need::Axis;
  }

  std::string describe(const PlacedBreach &Found) const override {
    return Found.effect("nothing keeps " + Found.slot() +
                        " within the shape or list that it indexes");
  }

  std::string advise(const PlacedBreach & /*Found*/) const override {
    return "it needs both bounds checked, and the rank added if it is negative";
  }
};
} // namespace

DEFINE_CHECK_FACTORY(UncheckedAxisCheck)

} // namespace paddle_tidy
