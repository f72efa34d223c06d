#include "checks/engine/BreachCheck.h"
#include "checks/engine/Registry.h"
#include "checks/guards/Guarding.h"

namespace paddle_tidy {
namespace {
class UncheckedOptionalCheck : public BreachCheck {
public:
  using BreachCheck::BreachCheck;

  bool watches(model::Need What) const override {
    return What == model::Need::Presence;
  }

  std::string describe(const PlacedBreach &Found) const override {
    const model::Breach::Source &From = Found.Cause.From;
    return Found.effect(
        (From.IsUnwanted ? "nothing tests whether that gradient is wanted"
         : From.IsUnused
             ? "nothing tests whether that gradient came"
             : "nothing tests whether " + Found.slot() + " is there"));
  }

  std::optional<Fix> mend(const PlacedBreach &Found, CodeContext &Code,
                          const clang::Expr &Absent,
                          const Expression &Place) const override {
    return Found.Cause.From.IsTensor ? guardPresence(Found, Code, Absent, Place)
                                     : Fix::withheld(NoGuardFits);
  }

  std::string advise(const PlacedBreach &Found) const override {
    if (Found.Cause.From.IsUnwanted)
      return "the input is valid, so this gradient must be skipped when its "
             "pointer is null";
    return Found.Cause.From.IsUnused
               ? "the input is valid, so this gradient must be optional in the "
                 "YAML, or be filled with zeros"
               : "";
  }
};
} // namespace

DEFINE_CHECK_FACTORY(UncheckedOptionalCheck)

} // namespace paddle_tidy
