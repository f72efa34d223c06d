#include "checks/PaddleCheck.h"
#include "checks/Registry.h"
#include "matchers/Condition.h"
#include "rewriters/MacroMove.h"

namespace paddle_tidy {

namespace {

class BareEnforceCheck : public PaddleCheck {
public:
  using PaddleCheck::PaddleCheck;

  std::optional<Fault> inspect(const WrittenFile &File,
                               const Call &Check) const override {
    if (Check.RunsOn == Side::Device || Check.IsWrapper)
      return std::nullopt;
    const unsigned Condition = Check.Range.Begin + 2;
    if (Check.Kind == Macro::Enforce)
      return Fault{"plain PADDLE_ENFORCE in host code cannot show what failed",
                   Repair::MoveMacro, Condition};
    if (moveMacro(File, Check))
      return Fault{"testing a comparison against true hides its two sides",
                   Repair::MoveMacro, Condition};
    return std::nullopt;
  }

  bool suspects(const WrittenFile &File, const Call &Check) const override {
    const std::optional<Assertion> Claim = assertionOf(File.Source, Check);
    return Claim && Claim->Expected &&
           Claim->Subject->is(Term::Form::Comparison);
  }
};

} // namespace

std::unique_ptr<PaddleCheck>
makeBareEnforceCheck(StringRef Name, clang::tidy::ClangTidyContext *Context) {
  return std::make_unique<BareEnforceCheck>(Name, Context);
}

} // namespace paddle_tidy
