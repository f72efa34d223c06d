#include "checks/engine/PaddleCheck.h"
#include "checks/engine/Registry.h"

namespace paddle_tidy {

namespace {
class OpSlotNameCheck : public PaddleCheck, public SlotRule {
public:
  using PaddleCheck::PaddleCheck;

  Fault judge(const SlotFault &Undeclared) const override {
    return {Level::Error, Undeclared.Message, Undeclared.Token,
            Fix::withheld(Undeclared.Help)};
  }

private:
  StringRef name() const override { return getID(); }
  Level lowest() const override { return Lowest; }
  void enrol(Reviewer &Review) override { Review.OfSlots = this; }
};
} // namespace

DEFINE_CHECK_FACTORY(OpSlotNameCheck)

} // namespace paddle_tidy
