#include "checks/engine/CallCheck.h"
#include "checks/engine/Registry.h"
#include "matchers/calls/Condition.h"
#include "matchers/calls/Disclosure.h"
#include "matchers/syntax/FileKinds.h"
#include "rewriters/DeviceFormat.h"
#include "rewriters/FormatRepair.h"
#include "rewriters/StreamRepair.h"
#include <fmt/format.h>

namespace paddle_tidy {

namespace {
enum class FormatFault : std::uint8_t {
  None,
  /// `E("%d"), n`
  OutsideWrapper,
  /// `E(("%d", n))`
  CommaOperator,
  /// `E(text.c_str())`
  RunTimeText,
  /// `E(text + "%d", n)`: only a `const char *` is a format.
  StringAsFormat,
  /// `E("size " + n)`
  PointerArithmetic,
  StrayPercent,
  /// `E("{}", n)`
  Braces,
  /// `E("％d", n)`
  WidePercent,
  /// `E("one ", "two")`
  SplitLiteral,
  Count,
  /// A conversion that the real printf would misread its argument by.
  DeviceType,
  /// More values than that printf takes.
  DeviceCount
};
} // namespace

/// For a message that is not written as literals.
static FormatFault faultOfExpression(const Tokens &Source, const Call &Site) {
  const Message &Error = Site.Error;
  const Term &Format = Error.Format.withoutParentheses();
  const std::vector<Span> Pieces = Source.splitAtCommas(Format.Range);
  if (Pieces.size() > 1 && literalText(Source, Pieces.front()))
    return FormatFault::CommaOperator;
  bool Adds = false;
  bool HasPlaceholder = false;
  bool HasLiteral = false;
  for (unsigned I = Format.Range.Begin; I < Format.Range.End;
       I = Source.skip(I, Format.Range.End)) {
    Adds |= Source.is(I, tok::plus);
    HasLiteral |= Source.isString(I);
    HasPlaceholder |=
        Source.isString(I) && (Source.spelling(I).contains("%s") ||
                               Source.spelling(I).contains("%d"));
  }
  if (Format.is(ValueKind::CString) && Adds && HasLiteral)
    return FormatFault::PointerArithmetic;
  const unsigned Callee = calleeOf(Source, Format.Range);
  const StringRef Function =
      Callee == Format.Range.End ? "" : Source.spelling(Callee);
  const bool IsUnknown = Format.is(ValueKind::Unknown);
  const bool IsString =
      Format.is(ValueKind::String) ||
      (IsUnknown && ((Adds && HasLiteral) ||
                     llvm::is_contained(
                         {"Sprintf", "str", "string", "to_string"}, Function)));
  if (IsString && (!Error.Values.empty() || (Adds && HasPlaceholder)))
    return FormatFault::StringAsFormat;
  // With values, the text is meant as a format.
  const bool IsRunTime =
      (Format.is(ValueKind::CString) && !Format.Facts.Constant && !HasLiteral &&
       !StringRef(Format.Facts.Initializer).starts_with("\"")) ||
      (IsUnknown && (Function == "c_str" || Function == "what"));
  return IsRunTime && Error.Values.empty() ? FormatFault::RunTimeText
                                           : FormatFault::None;
}

static FormatFault formatFaultOf(const Tokens &Source, const Call &Site) {
  const Message &Error = Site.Error;
  const auto *Check = Site.as<CheckCall>();
  if (Error.Reads != Message::Grammar::Format || Error.isAbsent() ||
      Site.hasUncountedValues(Source) ||
      (Check && !whyBroken(Source, *Check).empty()))
    return FormatFault::None;
  if (Error.HasStrayArguments &&
      !Site.isVariadicParameter(Source, Error.Range.last()))
    return FormatFault::OutsideWrapper;
  if (!Error.Text)
    return faultOfExpression(Source, Site);
  const StringRef Text = *Error.Text;
  const FormatString Format = parseFormat(Text);
  const size_t Taken = Format.Conversions.size();
  if (Format.Unfinished ||
      llvm::any_of(Format.Placeholders, [&](const Placeholder &Spot) {
        return beginsWord(Text, Spot);
      }))
    return FormatFault::StrayPercent;
  if (Taken == Error.Values.size()) {
    const bool OnDevice = Site.RunsOn == Processor::Device && Check;
    if (OnDevice && Taken > MostDeviceValues)
      return FormatFault::DeviceCount;
    const bool Misreads =
        OnDevice &&
        llvm::any_of(Format.Placeholders, [&](const Placeholder &Spot) {
          return misreads(Spot, Error.Values[Spot.Argument]);
        });
    return Misreads ? FormatFault::DeviceType : FormatFault::None;
  }
  if (Taken > Error.Values.size())
    return llvm::any_of(Format.Placeholders,
                        [&](const Placeholder &Spot) {
                          return looksAccidental(Text, Spot);
                        })
               ? FormatFault::StrayPercent
               : FormatFault::Count;
  if (Text.contains("{}"))
    return FormatFault::Braces;
  if (!findWidePercents(Text).empty())
    return FormatFault::WidePercent;
  const std::optional<std::string> Next =
      literalText(Source, Error.Values.front().Range);
  return Next && continuesFormat(Format, *Next) ? FormatFault::SplitLiteral
                                                : FormatFault::Count;
}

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
    return "the format has a stray '%', which is neither a placeholder nor "
           "'%%'";
  case FormatFault::Braces:
    return Count + "; '{}' is no placeholder";
  case FormatFault::WidePercent:
    return Count + "; a full-width '％' begins no placeholder";
  case FormatFault::SplitLiteral:
    return Count + "; a comma stands between two literals";
  case FormatFault::DeviceType:
    return describeMisread(Source, Error, Text);
  case FormatFault::DeviceCount:
    return fmt::format("in device code, printf takes at most {} values",
                       MostDeviceValues);
  default:
    return Count;
  }
}

static Fix repair(const FormatRepairer &Repairer, FormatFault Wrong) {
  switch (Wrong) {
  case FormatFault::OutsideWrapper:
    return Repairer.moveArgumentsInside();
  case FormatFault::CommaOperator:
    return Repairer.dropParentheses();
  case FormatFault::RunTimeText:
    return Repairer.printAsValue();
  case FormatFault::StrayPercent:
    return Repairer.mendPercents();
  case FormatFault::Braces:
    return Repairer.fillBraces();
  case FormatFault::WidePercent:
    return Repairer.narrowPercents();
  case FormatFault::DeviceType:
    return Repairer.matchDeviceTypes();
  case FormatFault::SplitLiteral:
  case FormatFault::Count:
    return Repairer.placeExtraValues();
  default:
    return Fix::leftToAuthor();
  }
}

/// _NOT_NULL pastes its operand into a format of its own.
static std::optional<Fault> pastedPercent(const Tokens &Source,
                                          const Call &Site) {
  const auto *Check = Site.as<CheckCall>();
  if (!Check || Check->Kind != Macro::NotNull || Check->Operands.empty())
    return std::nullopt;
  const Term &Pointer = Check->Operands.front();
  if (!StringRef(Source.oneLine(Pointer.Range)).contains('%'))
    return std::nullopt;
  const auto [Begin, End] = Source.bytes(Pointer.Range);
  // The very test that the macro makes.
  const Fix Unpasted = Check->IsWrapper || Check->RunsOn != Processor::Host
                           ? Fix::withheld("no other macro can stand here")
                           : Fix::safe({{Source[Check->Range.Begin].Bytes,
                                         macroName(Macro::Equal).str()},
                                        {{Begin, Begin}, "nullptr == ("},
                                        {{End, End}, "), false"}});
  return Fault{Level::Error,
               "the macro pastes its operand into a format, where its '%' is a "
               "placeholder",
               Pointer.Range.Begin, Unpasted.withRecheck()};
}

static bool addsToLiteral(const Tokens &Source, const Term &Piece) {
  return Piece.is(Term::Form::Arithmetic) &&
         Source.anyOutsideParentheses(
             Piece.Range, [&](unsigned I) { return Source.isString(I); });
}

static std::optional<Fault> faultOfStream(const Tokens &Source,
                                          const StreamCall &Check) {
  const Message &Error = Check.Error;
  if (!whyBroken(Source, Check).empty())
    return std::nullopt;
  if (!Error.Placeholders.empty()) {
    const Unfilled &First = Error.Placeholders.front();
    return Fault{
        Level::Error,
        fmt::format("{} streams its arguments, so '{}' is printed as it stands",
                    Source.spelling(Check.Range.Begin).str(), First.Spelling),
        Error.Values[First.Piece].Range.Begin,
        fillStreamedPlaceholders(Source, Check).withRecheck()};
  }
  for (const Term &Piece : Error.Values)
    if (Piece.is(ValueKind::CString) && addsToLiteral(Source, Piece))
      return Fault{Level::Error,
                   describe(Source, Error, FormatFault::PointerArithmetic),
                   Piece.Range.Begin, Fix::leftToAuthor()};
  return std::nullopt;
}

static bool mayShowSecret(const Tokens &Source, const Call &Site) {
  return Source.anyOf(
      {Site.Error.Format.Range.Begin, Site.Error.Range.End}, [&](unsigned I) {
        return Source.isName(I) && speaksOfSecret(Source.spelling(I));
      });
}

static bool isErrorText(const WrittenFile &File, const Call &Site) {
  return !Site.is<FormatCall>() || Site.as<FormatCall>()->IsError ||
         llvm::any_of(File.calls(), [&](const Call &Outer) {
           return !Outer.is<FormatCall>() &&
                  Outer.Error.Range.contains(Site.Range.Begin);
         });
}

namespace {

class FormatArgsCheck : public CallCheck<Call> {
public:
  using CallCheck::CallCheck;

  bool reads(Construct What) const override { return hasOwnMessage(What); }

  std::optional<Fault> inspect(const WrittenFile &File,
                               const Call &Site) const override {
    if (const auto *Streamed = Site.as<StreamCall>())
      return faultOfStream(File.Source, *Streamed);
    const FormatFault Wrong = formatFaultOf(File.Source, Site);
    if (Wrong == FormatFault::None)
      return pastedPercent(File.Source, Site);
    Fix Repaired = repair(FormatRepairer(File.Source, Site), Wrong);
    if (!isErrorText(File, Site))
      Repaired = Repaired.withRisk(
          "the text is not known to be an error's, and may be a key or a path");
    if (Wrong != FormatFault::RunTimeText && mayShowSecret(File.Source, Site))
      Repaired = Repaired.withRisk("the repaired message may show a secret");
    // Run-time text is whole until it holds a percent sign.
    return Fault{Wrong == FormatFault::RunTimeText ? Level::Warning
                                                   : Level::Error,
                 describe(File.Source, Site.Error, Wrong),
                 Site.Error.Format.Range.Begin, Repaired.withRecheck()};
  }

  bool suspects(const WrittenFile &File, const Call &Site) const override {
    const Message &Error = Site.Error;
    if (Site.is<StreamCall>())
      return llvm::any_of(Error.Values, [&](const Term &Piece) {
        return addsToLiteral(File.Source, Piece);
      });
    if (Error.Reads != Message::Grammar::Format || Error.isAbsent())
      return false;
    const auto *Check = Site.as<CheckCall>();
    // Only facts tell whether a plain check is in device code.
    if (Error.Text)
      return Check && !Error.Values.empty() &&
             (Site.RunsOn == Processor::Device ||
              (Check->Kind == Macro::Enforce && Error.ErrorType.empty() &&
               isCudaReachable(File.Path)));
    const unsigned Callee = calleeOf(File.Source, Error.Format.Range);
    const bool IsString =
        Callee != Error.Format.Range.End &&
        llvm::is_contained({"Sprintf", "str"}, File.Source.spelling(Callee));
    return !IsString && (!Site.InDefine || File.seesAllUsesOf(*Site.InDefine));
  }
};

} // namespace

DEFINE_CHECK_FACTORY(FormatArgsCheck)

} // namespace paddle_tidy
