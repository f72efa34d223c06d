#include "matchers/calls/Message.h"

#include "matchers/prose/Lexicon.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

bool isErrorTypeName(StringRef Name) {
  return llvm::is_contained({"InvalidArgument", "NotFound", "OutOfRange",
                             "AlreadyExists", "ResourceExhausted",
                             "PreconditionNotMet", "PermissionDenied",
                             "ExecutionTimeout", "Unimplemented", "Unavailable",
                             "Fatal", "External", "InvalidType"},
                            Name);
}

unsigned errorTypeOf(const Tokens &Source, Span Range) {
  const unsigned Name = calleeOf(Source, Range);
  const auto IsNoQualifier = [&](unsigned I) {
    return !Source.isName(I) && !Source.is(I, tok::coloncolon);
  };
  if (Name == Range.End || !Source.is(Name + 1, tok::l_paren) ||
      Source.anyOf({Range.Begin, Name}, IsNoQualifier))
    return Range.End;
  const bool InErrors =
      Name >= Range.Begin + 2 && Source.is(Name - 2, "errors");
  return InErrors || isErrorTypeName(Source.spelling(Name)) ? Name : Range.End;
}

Message parseFormatArguments(const Tokens &Source, Span Range) {
  Message Result;
  Result.Range = Result.Arguments = Range;
  const std::vector<Span> Arguments = Source.splitAtCommas(Range);
  if (Arguments.empty())
    return Result;
  Result.Format = parseTerm(Source, Arguments.front());
  const Term Bare = Result.Format.withoutParentheses();
  Result.Text = literalText(Source, Bare.Range);
  if (Result.Text)
    Result.Format = Bare;
  for (const Span Value : llvm::drop_begin(Arguments))
    Result.Values.push_back(parseTerm(Source, Value));
  return Result;
}

Message parseMessage(const Tokens &Source, Span Range) {
  const std::vector<Span> Arguments = Source.splitAtCommas(Range);
  const Span First = Arguments.empty() ? Range : Arguments.front();
  const unsigned Type = errorTypeOf(Source, First);
  if (Type == First.End)
    return parseFormatArguments(Source, Range);
  Message Result = parseFormatArguments(Source, {Type + 2, First.last()});
  Result.Range = Range;
  Result.ErrorType = Source.spelling(Type);
  Result.Qualifier = {First.Begin, Type};
  Result.HasStrayArguments = Arguments.size() > 1;
  return Result;
}

Message parseStreamChain(const Tokens &Source, Span Range) {
  Message Result;
  Result.Range = Result.Arguments = Range;
  Result.Reads = Message::Grammar::Stream;
  Result.Text.emplace();
  for (unsigned I = Range.Begin; I < Range.End;) {
    const unsigned Begin = ++I;
    while (I < Range.End && !Source.is(I, tok::lessless))
      I = Source.skip(I, Range.End);
    Result.Values.push_back(parseTerm(Source, {Begin, I}));
    *Result.Text += literalText(Source, {Begin, I}).value_or("");
  }
  return Result;
}

/// Those of the literal \p Text that are meant as placeholders. \p HasValues
/// says that arguments follow it.
static std::vector<std::string> placeholdersIn(StringRef Text, bool HasValues) {
  std::vector<std::string> Found;
  // In "Expected {} but got ", the value has a place of its own.
  const bool AwaitsValue = leadsUpToValue(Text);
  for (const Placeholder &Spot : parseFormat(Text).Placeholders) {
    const StringRef Before = Text.take_front(Spot.Chars.Begin);
    const StringRef After = Text.substr(Spot.Chars.End);
    const bool IsInWord = (!After.empty() && llvm::isAlpha(After.front())) ||
                          (!Before.empty() && llvm::isAlnum(Before.back()));
    const bool IsQuoted =
        !After.empty() && StringRef("'\"`").contains(After.front());
    const bool IsText = (IsInWord || IsQuoted) && (!HasValues || AwaitsValue);
    if (!looksAccidental(Text, Spot) && Text[Spot.Chars.Begin + 1] != ' ' &&
        !IsText)
      Found.push_back(Text.slice(Spot.Chars.Begin, Spot.Chars.End).str());
  }
  if (Found.empty() && HasValues && !AwaitsValue)
    for (const ByteRange Field : findBraceFields(Text))
      Found.push_back(Text.slice(Field.Begin, Field.End).str());
  return Found;
}

Message parseStreamArguments(const Tokens &Source, Span Range) {
  Message Result;
  Result.Range = Result.Arguments = Range;
  Result.Reads = Message::Grammar::Stream;
  const std::vector<Span> Pieces = Source.splitAtCommas(Range);
  for (unsigned I = 0; I < Pieces.size(); ++I) {
    Result.Values.push_back(parseTerm(Source, Pieces[I]));
    const std::optional<std::string> Text = literalText(Source, Pieces[I]);
    if (!Text)
      continue;
    Result.Text = Result.Text.value_or("") + *Text;
    for (std::string &Spelling : placeholdersIn(*Text, I + 1 < Pieces.size()))
      Result.Placeholders.push_back({I, std::move(Spelling)});
  }
  return Result;
}

std::string formatOf(const Tokens &Source, const Message &Error) {
  if (!Error.Text || Error.Reads == Message::Grammar::SlotLabels)
    return "";
  if (Error.Reads == Message::Grammar::Format)
    return *Error.Text;
  std::string Format;
  for (const Term &Piece : Error.Values) {
    const std::optional<std::string> Words = literalText(Source, Piece.Range);
    Format += Words ? llvm::join(llvm::split(*Words, '%'), "%%") : "%s";
  }
  return Format;
}

bool reportsValues(const Message &Error) {
  return llvm::any_of(
             Error.Values,
             [](const Term &Shown) { return !Shown.Facts.Constant; }) &&
         hasTurn(Error.Text.value_or(""));
}

bool Message::isBlank() const {
  const bool IsOnlyText =
      Reads == Grammar::Stream
          ? llvm::all_of(Values,
                         [](const Term &Piece) {
                           return Piece.is(ValueKind::StringLiteral) &&
                                  Piece.Range.size() == 1;
                         })
          : Values.empty();
  return isAbsent() || (Text && StringRef(*Text).trim().empty() && IsOnlyText);
}

bool Message::isBalanced() const {
  if (Reads == Grammar::Stream)
    return Placeholders.empty();
  if (!Text || HasStrayArguments || StringRef(*Text).contains('\0'))
    return false;
  const FormatString Parsed = parseFormat(*Text);
  return !Parsed.Unfinished && Parsed.Conversions.size() == Values.size();
}

static bool readsAsText(const Tokens &Source, Span Range) {
  for (unsigned I = Range.Begin; I < Range.End; I = Source.skip(I, Range.End))
    if (Source.isString(I) || Source.is(I, tok::hash))
      return true;
  const unsigned Callee = calleeOf(Source, Range);
  return Callee != Range.End &&
         llvm::is_contained(
             {"c_str", "str", "what", "Sprintf", "string", "to_string"},
             Source.spelling(Callee));
}

Answer Message::isText(const Tokens &Source) const {
  const Term &Value = Format.withoutParentheses();
  switch (Value.Facts.Kind) {
  case ValueKind::String:
  case ValueKind::StringLiteral:
  case ValueKind::CString:
  case ValueKind::Buffer:
    return Answer::Yes;
  case ValueKind::Unknown:
    if (Value.isLogical())
      return Answer::No;
    return readsAsText(Source, Value.Range) ? Answer::Yes : Answer::Unknown;
  default:
    return Answer::No;
  }
}

Answer Message::isTyped(const Tokens &Source) const {
  if (Reads == Grammar::Stream)
    return Answer::No;
  const Term &Value = Format.withoutParentheses();
  if (!ErrorType.empty() || Value.is(ValueKind::Error) ||
      errorTypeOf(Source, Value.Range) != Value.Range.End)
    return Answer::Yes;
  if (isAbsent() || !Values.empty() || isText(Source) != Answer::Unknown)
    return Answer::No;
  return Answer::Unknown;
}

} // namespace paddle_tidy
