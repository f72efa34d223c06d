#include "checks/engine/CallCheck.h"
#include "checks/engine/Registry.h"
#include "rewriters/GlogConversion.h"

namespace paddle_tidy {

namespace {

class GlogCheck : public CallCheck<GlogCall> {
public:
  using CallCheck::CallCheck;

  Level highest() const override { return Level::Warning; }

  std::optional<Fault> inspect(const WrittenFile &File,
                               const GlogCall &Check) const override {
    const StringRef Name = Check.Kind == Macro::Throw
                               ? "LOG(FATAL)"
                               : File.Source.spelling(Check.Range.Begin);
    return Fault{
        Level::Warning,
        Name.str() +
            " aborts the process, where a typed check would raise an error",
        Check.Range.Begin, convertGlogCheck(File, Check).withRecheck()};
  }
};

} // namespace

DEFINE_CHECK_FACTORY(GlogCheck)

} // namespace paddle_tidy
