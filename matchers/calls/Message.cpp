#include "matchers/calls/Message.h"

#include "llvm/ADT/STLExtras.h"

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

bool Message::isBalanced() const {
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
  const Term &Value = Format.withoutParentheses();
  if (!ErrorType.empty() || Value.is(ValueKind::Error) ||
      errorTypeOf(Source, Value.Range) != Value.Range.End)
    return Answer::Yes;
  if (isAbsent() || !Values.empty() || isText(Source) != Answer::Unknown)
    return Answer::No;
  return Answer::Unknown;
}

} // namespace paddle_tidy
