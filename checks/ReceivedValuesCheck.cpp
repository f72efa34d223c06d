#include "checks/PaddleCheck.h"
#include "checks/Registry.h"
#include "matchers/ComparedValues.h"
#include "matchers/Condition.h"
#include "rewriters/MacroMove.h"
#include "rewriters/ReceivedValues.h"

namespace paddle_tidy {

/// Whether the macro's hint line shows both sides, now or after its move.
static bool hasHint(const WrittenFile &File, const Call &Check) {
  const std::optional<Assertion> Claim = assertionOf(File.Source, Check);
  if (!Claim || Check.RunsOn != Side::Host)
    return !Claim;
  const MacroMove Move = moveMacro(File, Check);
  return Move && (Claim->Subject->isNumber() || Move.Splits);
}

namespace {

class ReceivedValuesCheck : public PaddleCheck {
public:
  ReceivedValuesCheck(StringRef Name, clang::tidy::ClangTidyContext *Context)
      : PaddleCheck(Name, Context), TrustHint(Options.get("TrustHint", false)) {
  }

  std::optional<Fault> inspect(const WrittenFile &File,
                               const Call &Check) const override {
    const Tokens &Source = File.Source;
    if (!hasReadableMessage(Check) || !whyBroken(Source, Check).empty())
      return std::nullopt;
    const std::vector<ComparedValue> Values = comparedValues(Source, Check);
    if (TrustHint && hasHint(File, Check) && !Values.empty())
      return std::nullopt;
    if (Values.empty() || printsComparedValue(Source, Check)) {
      // More is worth adding only to a message that is being rewritten anyway.
      const bool IsRewritten =
          Check.RunsOn == Side::Host &&
          (Check.Error.isBlank() || (Check.Error.isTyped(Source) == Fact::No &&
                                     Check.Error.isBalanced()));
      if (!IsRewritten || receivedValuesOf(File, Check, false).Sentence.empty())
        return std::nullopt;
      return Fault{"the message leaves out a value that explains the failure",
                   Repair::AppendValues, Check.Range.Begin + 2};
    }
    if (llvm::none_of(Values, std::mem_fn(&ComparedValue::AlwaysEvaluated)))
      return std::nullopt;
    return Fault{"the message prints none of the values compared",
                 Repair::AppendValues, Values.front().Value->Range.Begin};
  }

  /// Only its type shows that a plain check tests a number.
  bool suspects(const WrittenFile &File, const Call &Check) const override {
    const std::optional<Assertion> Claim = assertionOf(File.Source, Check);
    return hasReadableMessage(Check) && Claim &&
           !isBoolean(File.Source, *Claim->Subject) &&
           Check.Kind == Macro::Enforce;
  }

  void storeOptions(clang::tidy::ClangTidyOptions::OptionMap &Map) override {
    PaddleCheck::storeOptions(Map);
    Options.store(Map, "TrustHint", TrustHint);
  }

private:
  /// A message built at run time may hold the values already.
  static bool hasReadableMessage(const Call &Check) {
    return Check.Kind != Macro::InOut &&
           (Check.RunsOn != Side::Device || Check.Kind == Macro::Enforce) &&
           (Check.Error.isAbsent() ||
            Check.Error.Text.value_or("%s") != "%s") &&
           !Check.Error.HasStrayArguments;
  }

  bool TrustHint;
};

} // namespace

std::unique_ptr<PaddleCheck>
makeReceivedValuesCheck(StringRef Name,
                        clang::tidy::ClangTidyContext *Context) {
  return std::make_unique<ReceivedValuesCheck>(Name, Context);
}

} // namespace paddle_tidy
