#include "checks/PaddleCheck.h"
#include "checks/Registry.h"
#include <fmt/format.h>

namespace paddle_tidy {

namespace {

class FormatArgsCheck : public PaddleCheck {
public:
  using PaddleCheck::PaddleCheck;

  std::optional<Fault> inspect(const WrittenFile &File,
                               const Call &Check) const override {
    const Message &Error = Check.Error;
    if (Check.Kind == Macro::InOut || !Error.Text || Error.isBalanced() ||
        Check.hasUncountedValues(File.Source))
      return std::nullopt;
    const FormatString Format = parseFormat(*Error.Text);
    std::string Problem = fmt::format(
        "the format takes {} argument{} but is given {}",
        Format.Conversions.size(), Format.Conversions.size() == 1 ? "" : "s",
        Error.Values.size());
    if (Error.HasStrayArguments)
      Problem = "arguments stand outside the parentheses of the error type";
    else if (Format.Unfinished)
      Problem = "the format has a stray '%'; write '%%' for a percent sign";
    return Fault{Problem, Repair::ByHand, Error.Format.Range.Begin};
  }
};

} // namespace

std::unique_ptr<PaddleCheck>
makeFormatArgsCheck(StringRef Name, clang::tidy::ClangTidyContext *Context) {
  return std::make_unique<FormatArgsCheck>(Name, Context);
}

} // namespace paddle_tidy
