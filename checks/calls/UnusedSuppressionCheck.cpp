#include "checks/engine/PaddleCheck.h"
#include "checks/engine/Registry.h"

namespace paddle_tidy {

namespace {
/// The program does the work, as it takes a second run of the other checks.
class UnusedSuppressionCheck : public PaddleCheck, public Rule {
public:
  using PaddleCheck::PaddleCheck;

private:
  StringRef name() const override { return getID(); }
  Level lowest() const override { return Lowest; }
  Level highest() const override { return Level::Warning; }
  void enrol(Reviewer &Review) override { Review.OfSuppressions = this; }
};
} // namespace

DEFINE_CHECK_FACTORY(UnusedSuppressionCheck)

} // namespace paddle_tidy
