#include "checks/MalformedCheck.h"
#include "checks/Registry.h"
#include "checks/engine/CallCheck.h"
#include "matchers/calls/Condition.h"
#include "rewriters/MacroMove.h"

namespace paddle_tidy {

namespace {

class BareEnforceCheck : public CallCheck<CheckCall> {
public:
  using CallCheck::CallCheck;

  bool reads(Construct What) const override { return What == Construct::Check; }

  std::optional<Fault> inspect(const WrittenFile &File,
                               const CheckCall &Check) const override {
    if (Check.RunsOn == Processor::Device || Check.IsWrapper)
      return std::nullopt;
    const unsigned Condition = Check.Range.Begin + 2;
    if (Check.Kind == Macro::Enforce)
      return Fault{"plain PADDLE_ENFORCE in host code cannot show what failed",
                   Condition, Repair::MoveMacro};
    if (moveMacro(File, Check) && whyMalformed(File, Check).empty())
      return Fault{"testing a comparison against true hides its two sides",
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
