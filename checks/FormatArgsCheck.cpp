#include "checks/PaddleCheck.h"
#include "checks/Registry.h"
#include "matchers/FileKinds.h"
#include "rewriters/FormatRepair.h"
#include <fmt/format.h>

namespace paddle_tidy {

static std::string describeMisread(const Tokens &Source, const Message &Error,
                                   StringRef Text) {
  for (const Placeholder &Spot : parseFormat(Text).Placeholders)
    if (const Term &Value = Error.Values[Spot.Argument]; misreads(Spot, Value))
      return fmt::format("in device code, printf misreads '{}' as '{}'",
                         Source.oneLine(Value.Range),
                         Text.slice(Spot.Chars.Begin, Spot.Chars.End).str());
  return "";
}

static std::string describe(const Tokens &Source, const Message &Error,
                            FormatFault Wrong) {
  const std::string Text = Error.Text.value_or("");
  const size_t Taken = parseFormat(Text).Conversions.size();
  std::string Count =
      fmt::format("the format takes {} argument{} but is given {}", Taken,
                  Taken == 1 ? "" : "s", Error.Values.size());
  switch (Wrong) {
  case FormatFault::OutsideWrapper:
    return "arguments stand outside the parentheses of the error type";
  case FormatFault::CommaOperator:
    return "the extra parentheses make the format and its values one argument";
  case FormatFault::RunTimeText:
    return "run-time text is used as a format, and would be cut at a '%'";
  case FormatFault::StringAsFormat:
    return "a std::string is not a format: no placeholder in it is filled";
  case FormatFault::PointerArithmetic:
    return "adding a number to a literal skips its characters";
  case FormatFault::StrayPercent:
    return "the format has a stray '%'; write '%%' for a percent sign";
  case FormatFault::Braces:
    return Count + "; '{}' is no placeholder";
  case FormatFault::SplitLiteral:
    return Count + "; a comma stands between two literals";
  case FormatFault::DeviceType:
    return describeMisread(Source, Error, Text);
  default:
    return Count;
  }
}

static bool isErrorText(const WrittenFile &File, const Call &Site) {
  const StringRef Name = File.Source.spelling(Site.Error.Range.Begin - 2);
  return !Site.is(Construct::Format) || !Name.ends_with("rintf") ||
         llvm::any_of(File.Calls, [&](const Call &Outer) {
           return !Outer.is(Construct::Format) &&
                  Outer.Error.Range.contains(Site.Range.Begin);
         });
}

namespace {

class FormatArgsCheck : public PaddleCheck {
public:
  using PaddleCheck::PaddleCheck;

  bool reads(Construct What) const override {
    return What == Construct::Check || What == Construct::Error ||
           What == Construct::Format;
  }

  std::optional<Fault> inspect(const WrittenFile &File,
                               const Call &Site) const override {
    const FormatFault Wrong = formatFaultOf(File.Source, Site);
    if (Wrong == FormatFault::None)
      return std::nullopt;
    return Fault{describe(File.Source, Site.Error, Wrong), Repair::Own,
                 Site.Error.Format.Range.Begin, /*Unsettles=*/true};
  }

  bool suspects(const WrittenFile &File, const Call &Site) const override {
    const Message &Error = Site.Error;
    if (Site.Kind == Macro::InOut || Error.isAbsent())
      return false;
    if (Error.Text)
      return Site.Kind == Macro::Enforce && Error.ErrorType.empty() &&
             !Error.Values.empty() && isCudaReachable(File.Path);
    const unsigned Callee = calleeOf(File.Source, Error.Format.Range);
    const bool IsString =
        Callee != Error.Format.Range.End &&
        llvm::is_contained({"Sprintf", "str"}, File.Source.spelling(Callee));
    return !IsString && !Site.InDefine;
  }

  Proposal propose(const WrittenFile &File, const Call &Site) const override {
    Proposal Repaired =
        repairFormat(File.Source, Site, formatFaultOf(File.Source, Site));
    if (!isErrorText(File, Site))
      Repaired.Risk =
          "the text is not known to be an error's, and may be a key or a path";
    return Repaired;
  }
};

} // namespace

std::unique_ptr<PaddleCheck>
makeFormatArgsCheck(StringRef Name, clang::tidy::ClangTidyContext *Context) {
  return std::make_unique<FormatArgsCheck>(Name, Context);
}

} // namespace paddle_tidy
