#include "checks/engine/Registry.h"
#include "checks/wording/WordingCheck.h"

namespace paddle_tidy {

namespace {
class WrongValueCheck : public WordingCheck<claim::Topic::WrongValue> {
public:
  using WordingCheck::WordingCheck;
};
} // namespace

DEFINE_CHECK_FACTORY(WrongValueCheck)

} // namespace paddle_tidy
