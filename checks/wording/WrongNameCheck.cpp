#include "checks/engine/Registry.h"
#include "checks/wording/StrayOperators.h"
#include "checks/wording/WordingCheck.h"

namespace paddle_tidy {

namespace {
class WrongNameCheck : public WordingCheck<claim::Topic::WrongName> {
public:
  using WordingCheck::WordingCheck;

  std::optional<Fault> inspect(const WrittenFile &File,
                               const Call &Written) const override {
    std::optional<Fault> Wrong = strayOperator(File, Written);
    return Wrong ? Wrong : WordingCheck::inspect(File, Written);
  }
};
} // namespace

DEFINE_CHECK_FACTORY(WrongNameCheck)

} // namespace paddle_tidy
