#include "checks/PaddleCheck.h"
#include "checks/Registry.h"
#include "rewriters/SlotCheck.h"

namespace paddle_tidy {

namespace {

class InOutCheck : public PaddleCheck {
public:
  using PaddleCheck::PaddleCheck;

  std::optional<Fault> inspect(const WrittenFile &File,
                               const Call &Check) const override {
    const Tokens &Source = File.Source;
    const std::optional<SlotQuery> Slot = requiredSlot(Source, Check);
    if (!Slot || Check.RunsOn == Side::Device)
      return std::nullopt;
    const std::string Label =
        Slot->Role.str() + "(" +
        Slot->Name.value_or(Source.oneLine(Slot->Argument)) + ")";
    if (Check.Kind == Macro::InOut) {
      if (alignSlotLabels(Source, Check, *Slot).empty())
        return std::nullopt;
      return Fault{"OP_INOUT_CHECK tests " + Label + " but names another slot",
                   Repair::UseInOutCheck, Check.Error.Range.Begin};
    }
    if (Check.Error.isTyped(Source) != Fact::No &&
        !convertsAsIs(File, Check, *Slot))
      return std::nullopt;
    return Fault{"the check for " + Label + " does not use OP_INOUT_CHECK",
                 Repair::UseInOutCheck, Slot->Range.Begin};
  }

  bool suspects(const WrittenFile &File, const Call &Check) const override {
    return Check.Error.ErrorType == "NotFound" &&
           requiredSlot(File.Source, Check);
  }

private:
  /// OP_INOUT_CHECK raises NotFound, and no fix may retype an error.
  static bool convertsAsIs(const WrittenFile &File, const Call &Check,
                           const SlotQuery &Slot) {
    return Check.Error.ErrorType == "NotFound" &&
           !Check.Error.HasStrayArguments &&
           !convertSlotCheck(File, Check, Slot).Edits.empty();
  }
};

} // namespace

std::unique_ptr<PaddleCheck>
makeInOutCheck(StringRef Name, clang::tidy::ClangTidyContext *Context) {
  return std::make_unique<InOutCheck>(Name, Context);
}

} // namespace paddle_tidy
