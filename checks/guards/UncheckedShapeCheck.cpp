#include "checks/engine/BreachCheck.h"
#include "checks/engine/Registry.h"

namespace paddle_tidy {
namespace {
class UncheckedShapeCheck : public BreachCheck {
public:
  using BreachCheck::BreachCheck;

  bool watches(model::Need What) const override {
    return What == model::Need::Agreement;
  }

  std::string describe(const PlacedBreach &Found) const override {
    if (Found.Cause.Effect == model::Event::Kind::EmptyLaunch)
      return Found.effect("nothing skips it when there is no work");
    return Found.effect("nothing holds the shape of " + Found.slot() +
                        " to that of the other arguments");
  }

  std::string advise(const PlacedBreach &Found) const override {
    if (Found.Cause.Effect == model::Event::Kind::EmptyLaunch)
      return "the launch should be skipped, or have at least one thread";
    return "the shapes should be compared, but that may refuse some that work "
           "today";
  }
};
} // namespace

DEFINE_CHECK_FACTORY(UncheckedShapeCheck)

} // namespace paddle_tidy
