#include "checks/engine/Registry.h"
#include "checks/wording/WordingCheck.h"

namespace paddle_tidy {

namespace {
class GluedWordsCheck : public WordingCheck<claim::Topic::GluedWords> {
public:
  using WordingCheck::WordingCheck;

  Level highest() const override { return Level::Warning; }
};
} // namespace

DEFINE_CHECK_FACTORY(GluedWordsCheck)

} // namespace paddle_tidy
