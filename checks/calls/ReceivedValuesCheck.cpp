#include "checks/calls/MalformedCheck.h"
#include "checks/engine/CallCheck.h"
#include "checks/engine/Registry.h"
#include "checks/wording/Slip.h"
#include "checks/wording/StrayOperators.h"
#include "matchers/calls/Claims.h"
#include "matchers/calls/ComparedValues.h"
#include "matchers/calls/Condition.h"
#include "matchers/calls/SystemCalls.h"
#include "rewriters/MacroMove.h"
#include "rewriters/ReceivedValues.h"

namespace paddle_tidy {

/// Whether the macro's hint line shows both sides, now or after its move.
static bool hasHint(const WrittenFile &File, const CheckCall &Check) {
  const std::optional<Assertion> Asserted = assertionOf(File.Source, Check);
  if (Check.Ends || Check.is<StreamCall>())
    return false;
  if (!Asserted || Check.RunsOn != Processor::Host)
    return !Asserted;
  return whyMalformed(File, Check).empty() && moveMacro(File, Check) &&
         (Asserted->Subject->isNumber() || moveSplitsComparison(File, Check));
}

/// `!x` and a cast to bool may test a number, as a plain check may.
static bool mayTestNumber(const Tokens &Source, const CheckCall &Check) {
  const std::optional<Assertion> Asserted = assertionOf(Source, Check);
  return Asserted && (Asserted->Subject->is(Term::Form::Not) ||
                      !isBoolean(Source, *Asserted->Subject));
}

/// No user meets the errors of a file of GoogleTest's cases.
static bool isTest(const WrittenFile &File) {
  return llvm::any_of(
      std::array{"TEST", "TEST_F", "TEST_P"}, [&](StringRef Macro) {
        return llvm::any_of(
            File.mentionsOf(Macro).take_front(), [&](unsigned I) {
              return File.Source.is(I + 1, tok::l_paren) &&
                     !File.Nesting.function(I) && !File.Preprocessing.lineAt(I);
            });
      });
}

/// A warning where the fix prints what the failure does not show today.
static Level levelOfValues(const WrittenFile &File, const CheckCall &Check) {
  const ReceivedValues Received = receivedValuesOf(File, Check, false);
  const bool ShowsOperands =
      isComparison(Check.Kind) && !assertionOf(File.Source, Check);
  // The values that a message reports are mostly these, by other names.
  return !Received.Sentence.empty() && !Received.IsClumsy &&
                 !reportsValues(Check.Error) && !isTest(File) &&
                 (Received.GoesBeyondOperands || !ShowsOperands)
             ? Level::Warning
             : Level::Style;
}

namespace {

class ReceivedValuesCheck : public CallCheck<CheckCall> {
public:
  ReceivedValuesCheck(StringRef Name, clang::tidy::ClangTidyContext *Context)
      : CallCheck(Name, Context), TrustHint(readFlag("TrustHint")) {}

  std::optional<Fault> inspect(const WrittenFile &File,
                               const CheckCall &Check) const override {
    std::optional<Fault> Lack = lackOf(File, Check);
    const claim::Reading *Claim = Lack ? readingOf(File, Check) : nullptr;
    return Claim && (lies(*Claim) || strayOperator(File, Check)) ? std::nullopt
                                                                 : Lack;
  }

  std::optional<Fault> lackOf(const WrittenFile &File,
                              const CheckCall &Check) const {
    const Tokens &Source = File.Source;
    if (!hasReadableMessage(Check) || !whyBroken(Source, Check).empty())
      return std::nullopt;
    if (!failedSystemCall(Source, Check).empty()) {
      if (showsSystemError(Source, Check.Error))
        return std::nullopt;
      return Fault{levelOfValues(File, Check),
                   "the message does not say why the system call failed",
                   Check.Range.Begin + 2, Repair::AppendValues};
    }
    const std::vector<ComparedValue> Values = comparedValues(Source, Check);
    if (TrustHint && hasHint(File, Check) && !Values.empty())
      return std::nullopt;
    if (Values.empty() || printsComparedValue(Source, Check)) {
      // More is worth adding only to a message that is being rewritten anyway.
      const bool IsRewritten = Check.RunsOn == Processor::Host &&
                               !Check.is<StreamCall>() && !Check.Ends &&
                               (Check.Error.isBlank() ||
                                (Check.Error.isTyped(Source) == Answer::No &&
                                 Check.Error.isBalanced()));
      if ((!IsRewritten && !asksForDevice(Source, Check)) ||
          reportsValues(Check.Error) ||
          receivedValuesOf(File, Check, false).Sentence.empty())
        return std::nullopt;
      return Fault{levelOfValues(File, Check),
                   "the message leaves out a value that explains the failure",
                   Check.Range.Begin + 2, Repair::AppendValues};
    }
    if (llvm::none_of(Values, std::mem_fn(&ComparedValue::AlwaysEvaluated)))
      return std::nullopt;
    if (Check.matchedNoCase())
      return Fault{levelOfValues(File, Check),
                   "the message does not show the value that matched no case",
                   Values.front().Value->Range.Begin, Repair::AppendValues};
    return Fault{levelOfValues(File, Check),
                 "the message prints none of the values compared",
                 Values.front().Value->Range.Begin, Repair::AppendValues};
  }

  /// Only facts show that a plain check tests a number, what else would explain
  /// a message that is rewritten, and that a printed macro is a constant.
  bool suspects(const WrittenFile &File,
                const CheckCall &Check) const override {
    const Message &Error = Check.Error;
    const auto IsMacro = [&](const Term &Value) {
      return File.Preprocessing.find(File.Source.oneLine(Value.Range));
    };
    if (!hasReadableMessage(Check))
      return false;
    if (asksForDevice(File.Source, Check))
      return true;
    if (Check.Operands.empty())
      return false;
    if (lackOf(File, Check) || mayTestSystemCall(File.Source, Check) ||
        (hasCertainValue(File.Source, Check) &&
         !printsComparedValue(File.Source, Check)))
      return true;
    return !Check.is<StreamCall>() &&
           (Check.Kind == Macro::Enforce || mayTestNumber(File.Source, Check) ||
            Error.isBlank() || Error.isTyped(File.Source) != Answer::Yes ||
            (!Error.Values.empty() && llvm::all_of(Error.Values, IsMacro)));
  }

  Level highest() const override { return Level::Warning; }

  void storeOptions(clang::tidy::ClangTidyOptions::OptionMap &Map) override {
    PaddleCheck::storeOptions(Map);
    Options.store(Map, "TrustHint", TrustHint ? "true" : "false");
  }

private:
  /// A message built at run time may hold the values already.
  static bool hasReadableMessage(const CheckCall &Check) {
    return Check.Kind != Macro::InOut &&
           (Check.RunsOn != Processor::Device ||
            Check.Kind == Macro::Enforce) &&
           (Check.Error.isAbsent() ||
            Check.Error.Text.value_or("%s") != "%s") &&
           !Check.Error.HasStrayArguments;
  }

  bool TrustHint;
};

} // namespace

DEFINE_CHECK_FACTORY(ReceivedValuesCheck)

} // namespace paddle_tidy
