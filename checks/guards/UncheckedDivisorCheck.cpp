#include "checks/engine/BreachCheck.h"
#include "checks/engine/Registry.h"
#include "checks/guards/Guarding.h"
#include "matchers/flow/Reach.h"
#include "rewriters/Guard.h"
#include <fmt/format.h>

namespace paddle_tidy {
namespace {
class UncheckedDivisorCheck : public BreachCheck {
public:
  UncheckedDivisorCheck(StringRef Name, clang::tidy::ClangTidyContext *Context)
      : BreachCheck(Name, Context), Dimensions(readFlag("Dimensions")) {}

  void storeOptions(clang::tidy::ClangTidyOptions::OptionMap &Map) override {
    BreachCheck::storeOptions(Map);
    Options.store(Map, "Dimensions", Dimensions ? "true" : "false");
  }

  bool watches(model::Need What) const override {
    return What == model::Need::Divisor;
  }

  std::string describe(const PlacedBreach &Found) const override {
    if (Found.Cause.From.IsTensor && !Dimensions)
      return "";
    return fmt::format(
        "the divisor '{}' comes from {}, and nothing excludes 0: "
        "with {}, the process {} of a floating-point exception",
        Found.Operand, Found.origin(), Found.Cause.Witness,
        Found.Cause.IsFatal ? "dies" : "may die");
  }

  std::optional<Fix> mend(const PlacedBreach &Found, CodeContext &Code,
                          const clang::Expr &Divisor,
                          const Expression &Place) const override {
    // That is for paddle-late-check to report.
    if (lateCheckAgainstZero(Code, Divisor))
      return std::nullopt;
    // The attribute's own check runs once, and speaks of what the user gave.
    const FlowGraph &Flow = Code.Known.flow();
    if (const clang::Stmt *Whole = statementReaching(Flow, Divisor);
        Whole && Found.hasGuardHere() && Found.Cause.Guard.Obstacle.empty() &&
        (Flow.parentOf(*Whole) != Code.Function.getBody() ||
         Found.Operand != Found.Cause.From.Name))
      return Fix::withheld(NoGuardFits);
    // In a loop, an item of a list may be any of them.
    const model::Breach::Source &From = Found.Cause.From;
    const bool IsWhole =
        From.Part == model::Path::Part::Item && !From.IsList && !From.IsTensor;
    const std::string Name =
        IsWhole ? Found.slot() : labelFor(Found.Operand, "the divisor");
    const bool IsPositive =
        From.Part == model::Path::Part::Item && Found.Cause.Guard.IsPositive;
    const std::string Guard = guardStatement(
        Code.File, Place, Found.Operand,
        IsPositive ? Relation::Greater : Relation::NotEqual, "0",
        IsPositive
            ? (IsWhole ? Name
                       : "The divisor " + Name + " from " + Found.slot()) +
                  " must be greater than 0, but received %s."
            : "Cannot divide by " + Name +
                  ", which must not be 0, but received %s.",
        {Found.Operand});
    return guardValue(Code, Divisor, Place, Guard, "it adds a check");
  }

private:
  const bool Dimensions;
};
} // namespace

DEFINE_CHECK_FACTORY(UncheckedDivisorCheck)

} // namespace paddle_tidy
