#include "matchers/FormatFault.h"

#include "matchers/Condition.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

bool misreads(const Placeholder &Spot, const Term &Value) {
  const bool WantsInteger = StringRef("diuxXoc").contains(Spot.Letter);
  const bool WantsFloat = StringRef("fFeEgGaA").contains(Spot.Letter);
  if (Value.is(ValueKind::Floating))
    return !WantsFloat;
  const IntegerWidth Width =
      Value.is(ValueKind::Bool) ? IntegerWidth::Int : Value.Facts.Width;
  if (Width == IntegerWidth::Unknown)
    return Value.is(ValueKind::StringLiteral) && (WantsInteger || WantsFloat);
  return !WantsInteger || Spot.IsLong != (Width >= IntegerWidth::Long);
}

bool continuesFormat(const FormatString &Format, StringRef Next) {
  return Format.Placeholders.empty() || Next.contains('%') ||
         Next.count(' ') >= 3;
}

/// The `% d` in "size % dim".
static bool beginsWord(StringRef Text, const Placeholder &Spot) {
  return Spot.Letter != 0 && Text[Spot.Chars.Begin + 1] == ' ' &&
         Spot.Chars.End < Text.size() && llvm::isAlpha(Text[Spot.Chars.End]);
}

bool looksAccidental(StringRef Text, const Placeholder &Spot) {
  return Spot.Letter == 0 || beginsWord(Text, Spot) ||
         !StringRef("diuoxXfFeEgGaAcsp").contains(Spot.Letter) ||
         (Text[Spot.Chars.Begin + 1] == ' ' && Spot.Letter != 'd' &&
          Spot.Letter != 's');
}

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

FormatFault formatFaultOf(const Tokens &Source, const Call &Site) {
  const Message &Error = Site.Error;
  if (Site.Kind == Macro::InOut || Error.isAbsent() ||
      Site.hasUncountedValues(Source) || !whyBroken(Source, Site).empty())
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
    const bool Misreads =
        Site.RunsOn == Side::Device && Site.is(Construct::Check) &&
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
  const std::optional<std::string> Next =
      literalText(Source, Error.Values.front().Range);
  return Next && continuesFormat(Format, *Next) ? FormatFault::SplitLiteral
                                                : FormatFault::Count;
}

} // namespace paddle_tidy
