#include "checks/engine/BreachCheck.h"
#include "checks/engine/Registry.h"
#include "checks/guards/Guarding.h"

namespace paddle_tidy {
namespace {
class UncheckedEmptyCheck : public BreachCheck {
public:
  using BreachCheck::BreachCheck;

  bool watches(model::Need What) const override {
    return What == model::Need::Elements || What == model::Need::Divisor;
  }

  std::string describe(const PlacedBreach &Found) const override {
    return Found.Cause.From.IsTensor
               ? Found.effect("nothing allows for an empty " + Found.slot())
               : "";
  }

  std::optional<Fix> mend(const PlacedBreach &Found, CodeContext &Code,
                          const clang::Expr &Value,
                          const Expression & /*Place*/) const override {
    // That is for paddle-late-check to report.
    if (Found.Cause.What == model::Need::Divisor &&
        lateCheckAgainstZero(Code, Value))
      return std::nullopt;
    return Fix::withheld(NoGuardFits);
  }
};
} // namespace

DEFINE_CHECK_FACTORY(UncheckedEmptyCheck)

} // namespace paddle_tidy
