#include "checks/engine/BreachCheck.h"
#include "checks/engine/Registry.h"

namespace paddle_tidy {
namespace {
class UncheckedIndexCheck : public BreachCheck {
public:
  using BreachCheck::BreachCheck;

  bool watches(model::Need What) const override {
    return What == model::Need::Contents;
  }

  std::string describe(const PlacedBreach &Found) const override {
    return Found.effect("nothing bounds the values in " + Found.slot());
  }

  std::string advise(const PlacedBreach &Found) const override {
    return "each value of " + Found.slot() +
           " needs a check of both bounds where it is read";
  }
};
} // namespace

DEFINE_CHECK_FACTORY(UncheckedIndexCheck)

} // namespace paddle_tidy
