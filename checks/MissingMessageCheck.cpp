#include "checks/PaddleCheck.h"
#include "checks/Registry.h"
#include "matchers/Condition.h"

namespace paddle_tidy {

namespace {

class MissingMessageCheck : public PaddleCheck {
public:
  using PaddleCheck::PaddleCheck;

  std::optional<Fault> inspect(const WrittenFile &File,
                               const Call &Check) const override {
    const Message &Error = Check.Error;
    if (Check.Kind == Macro::InOut || !Check.Unreadable.empty() ||
        checksCudaStatus(File.Source, Check))
      return std::nullopt;
    const unsigned At = Error.Arguments.Begin;
    if (Error.isBlank())
      return Fault{Error.isAbsent() ? "the error has no message"
                                    : "the error's message is empty",
                   Repair::WriteMessage, At};
    if (!Error.Text)
      return std::nullopt;
    // A %s can make a short format into a full message.
    const bool TakesText =
        !Error.Values.empty() &&
        StringRef(parseFormat(*Error.Text).Conversions).contains('s');
    const size_t Length = countCharacters(*Error.Text);
    if (TakesText || Length > LongestTooShort)
      return std::nullopt;
    return Fault{"the message is too short to help: " + std::to_string(Length) +
                     " of at least " + std::to_string(LongestTooShort + 1) +
                     " characters",
                 Repair::WriteMessage, At};
  }
};

} // namespace

std::unique_ptr<PaddleCheck>
makeMissingMessageCheck(StringRef Name,
                        clang::tidy::ClangTidyContext *Context) {
  return std::make_unique<MissingMessageCheck>(Name, Context);
}

} // namespace paddle_tidy
