#include "checks/engine/BreachCheck.h"
#include "checks/engine/Registry.h"

namespace paddle_tidy {
namespace {
class UncheckedSizeCheck : public BreachCheck {
public:
  using BreachCheck::BreachCheck;

  bool watches(model::Need What) const override {
    return What == model::Need::Size || What == model::Need::Extent;
  }

  std::string describe(const PlacedBreach &Found) const override {
    if (Found.Cause.What == model::Need::Extent)
      return "with " + Found.Cause.Witness + ", an output gets the dimension " +
             std::to_string(Found.Cause.Index) +
             ": nothing keeps it from being negative";
    return Found.effect("nothing refuses that value of " + Found.slot() +
                        " or allows for it");
  }

  std::string advise(const PlacedBreach &Found) const override {
    return Found.Cause.What == model::Need::Extent
               ? "the dimension needs a check where it is computed"
               : "";
  }
};
} // namespace

DEFINE_CHECK_FACTORY(UncheckedSizeCheck)

} // namespace paddle_tidy
