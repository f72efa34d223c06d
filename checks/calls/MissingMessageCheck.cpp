#include "checks/engine/CallCheck.h"
#include "checks/engine/Registry.h"
#include "matchers/calls/ComparedValues.h"
#include "matchers/calls/Condition.h"
#include "matchers/prose/Lexicon.h"
#include "rewriters/ReceivedValues.h"

namespace paddle_tidy {

static bool showsMore(const ReceivedValues &Received) {
  return !Received.Sentence.empty() && !Received.IsClumsy;
}

namespace {

class MissingMessageCheck : public CallCheck<CheckCall> {
public:
  using CallCheck::CallCheck;

  Level highest() const override { return Level::Warning; }

  std::optional<Fault> inspect(const WrittenFile &File,
                               const CheckCall &Check) const override {
    const Message &Error = Check.Error;
    if (Check.Kind == Macro::InOut || !Check.Unreadable.empty() ||
        checksCudaStatus(File.Source, Check))
      return std::nullopt;
    const unsigned At = Error.Arguments.Begin;
    // PD_CHECK prints its condition, and lacks only the values.
    if (Error.isBlank() && Check.is<StreamCall>() &&
        Check.Kind != Macro::Throw &&
        llvm::none_of(comparedValues(File.Source, Check),
                      std::mem_fn(&ComparedValue::AlwaysEvaluated)))
      return std::nullopt;
    if (Error.isBlank())
      return Fault{Check.is<StreamCall>() && Check.Kind != Macro::Throw &&
                           !showsMore(receivedValuesOf(File, Check, true))
                       ? Level::Style
                       : Level::Warning,
                   Error.isAbsent() ? "the error has no message"
                                    : "the error's message is empty",
                   At, Repair::WriteMessage};
    // Arguments that have no placeholder may hold the rest of the text.
    if (!Error.Text || (!Error.Values.empty() && !Error.isBalanced()))
      return std::nullopt;
    // A %s can make a short format into a full message.
    const bool TakesText =
        !Error.Values.empty() &&
        StringRef(parseFormat(formatOf(File.Source, Error)).Conversions)
            .contains('s');
    const size_t Length = lengthInLetters(*Error.Text);
    if (TakesText || Length > LongestTooShort)
      return std::nullopt;
    return Fault{Level::Style,
                 "the message is too short to help: " + std::to_string(Length) +
                     " of at least " + std::to_string(LongestTooShort + 1) +
                     " characters" +
                     (endsInChinese(*Error.Text)
                          ? ", where a Chinese one counts as three"
                          : ""),
                 At, Repair::WriteMessage};
  }

  /// A function may only be named like one of CUDA's.
  bool suspects(const WrittenFile &File,
                const CheckCall &Check) const override {
    return checksCudaStatus(File.Source, Check);
  }
};

} // namespace

DEFINE_CHECK_FACTORY(MissingMessageCheck)

} // namespace paddle_tidy
