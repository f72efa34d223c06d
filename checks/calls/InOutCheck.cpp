#include "checks/engine/CallCheck.h"
#include "checks/engine/Registry.h"
#include "rewriters/SlotCheck.h"

namespace paddle_tidy {

namespace {

class InOutCheck : public CallCheck<CheckCall> {
public:
  using CallCheck::CallCheck;

  bool reads(Construct What) const override { return What == Construct::Check; }

  std::optional<Fault> inspect(const WrittenFile &File,
                               const CheckCall &Check) const override {
    const Tokens &Source = File.Source;
    const std::optional<SlotQuery> Slot = requiredSlot(Source, Check);
    if (!Slot || Check.RunsOn == Processor::Device)
      return std::nullopt;
    const std::string Label =
        Slot->Role.str() + "(" +
        Slot->Name.value_or(Source.oneLine(Slot->Argument)) + ")";
    if (Check.Kind == Macro::InOut) {
      if (alignSlotLabels(Source, Check, *Slot).empty())
        return std::nullopt;
      return Fault{Level::Error,
                   "OP_INOUT_CHECK tests " + Label + " but names another slot",
                   Check.Error.Range.Begin, Repair::UseInOutCheck};
    }
    if (Check.Error.isTyped(Source) != Answer::No &&
        !convertsAsIs(File, Check, *Slot))
      return std::nullopt;
    return Fault{Level::Style,
                 "the check for " + Label + " does not use OP_INOUT_CHECK",
                 Slot->Range.Begin, Repair::UseInOutCheck};
  }

  bool suspects(const WrittenFile &File,
                const CheckCall &Check) const override {
    return (Check.Error.ErrorType == "NotFound" ||
            Check.Error.isTyped(File.Source) == Answer::Unknown) &&
           requiredSlot(File.Source, Check);
  }

private:
  /// OP_INOUT_CHECK raises NotFound, and no fix may retype an error.
  static bool convertsAsIs(const WrittenFile &File, const CheckCall &Check,
                           const SlotQuery &Slot) {
    return Check.Error.ErrorType == "NotFound" &&
           !Check.Error.HasStrayArguments &&
           convertSlotCheck(File, Check, Slot);
  }
};

} // namespace

DEFINE_CHECK_FACTORY(InOutCheck)

} // namespace paddle_tidy
