#include "checks/calls/MalformedCheck.h"
#include "checks/engine/CallCheck.h"
#include "checks/engine/Registry.h"
#include "matchers/calls/ComparedValues.h"
#include "matchers/calls/Condition.h"
#include "rewriters/MacroMove.h"

namespace paddle_tidy {

/// Most moves keep the text as it is. A hint line or a status's own words add
/// to it.
static Level levelOfMove(const WrittenFile &File, const CheckCall &Check) {
  const Tokens &Source = File.Source;
  const Message &Error = Check.Error;
  if (checksCudaStatus(Source, Check))
    return Level::Warning;
  const bool HidesValue = (Error.isAbsent() || Error.Text) &&
                          !reportsValues(Error) &&
                          !printsComparedValue(Source, Check) &&
                          !llvm::all_of(comparedValues(Source, Check),
                                        std::mem_fn(&ComparedValue::IsCertain));
  return HidesValue && moveSplitsComparison(File, Check) ? Level::Warning
                                                         : Level::Style;
}

namespace {

class BareEnforceCheck : public CallCheck<CheckCall> {
public:
  using CallCheck::CallCheck;

  Level highest() const override { return Level::Warning; }

  bool reads(Construct What) const override { return What == Construct::Check; }

  std::optional<Fault> inspect(const WrittenFile &File,
                               const CheckCall &Check) const override {
    if (Check.RunsOn == Processor::Device || Check.IsWrapper)
      return std::nullopt;
    const unsigned Condition = Check.Range.Begin + 2;
    if (Check.Kind == Macro::Enforce)
      return Fault{levelOfMove(File, Check),
                   "plain PADDLE_ENFORCE in host code cannot show what failed",
                   Condition, Repair::MoveMacro};
    if (moveMacro(File, Check) && whyMalformed(File, Check).empty())
      return Fault{levelOfMove(File, Check),
                   "testing a comparison against true hides its two sides",
                   Condition, Repair::MoveMacro};
    return std::nullopt;
  }

  bool suspects(const WrittenFile &File,
                const CheckCall &Check) const override {
    const std::optional<Assertion> Asserted = assertionOf(File.Source, Check);
    return Asserted && Asserted->Expected &&
           Asserted->Subject->is(Term::Form::Comparison);
  }
};

} // namespace

DEFINE_CHECK_FACTORY(BareEnforceCheck)

} // namespace paddle_tidy
