#include "rewriters/MessageEdits.h"

#include "rewriters/FormatWriter.h"

namespace paddle_tidy {

std::vector<Edit> editMessage(const Tokens &Source, const CheckCall &Check,
                              const MessageAdditions &Additions) {
  const Message &Error = Check.Error;
  const std::string Open = Additions.Type.empty() ? "" : Additions.Type + "(";
  std::string Close;
  for (const std::string &Argument : Additions.Received.Arguments)
    Close += ", " + Argument;
  Close += Additions.Type.empty() ? "" : ")";
  std::string Sentences = Additions.Expectation;
  if (!Sentences.empty() && !Additions.Received.Sentence.empty())
    Sentences += ' ';
  Sentences += Additions.Received.Sentence;

  if (Error.isAbsent()) {
    if (Sentences.empty())
      return {};
    const unsigned Before = Error.Arguments.Begin - 1;
    StringRef Comma = ", ";
    if (Source.is(Before, tok::l_paren) || Source.is(Before, tok::comma))
      Comma = Source.is(Before, tok::comma) ? " " : "";
    const unsigned At = Source[Before].Bytes.End;
    return {{{At, At}, Comma.str() + Open + '"' + Sentences + '"' + Close}};
  }

  const auto [Begin, End] = Source.bytes(Error.Arguments);
  std::vector<Edit> Edits;
  // A lone `const char *` is a format, and would be cut at a stray %.
  const Term &Format = Error.Format.withoutParentheses();
  const unsigned Callee = calleeOf(Source, Format.Range);
  const bool IsRunTimeFormat =
      Error.Values.empty() &&
      ((Format.is(ValueKind::CString) && !Format.Facts.Constant) ||
       (Callee != Format.Range.End && Source.is(Callee, "c_str")));
  const unsigned First = Error.Arguments.Begin;
  if (!Open.empty() && IsRunTimeFormat)
    Edits.push_back({Source[First].Bytes,
                     Open + "\"%s\", " + Source.spelling(First).str()});
  else if (!Open.empty())
    Edits.push_back({{Begin, Begin}, Open});
  if (!Sentences.empty())
    Edits.push_back(extendLiteral(
        Source, Error.Format.Range,
        separatorAfter(Error.Text.value_or("")).str() + Sentences));
  if (!Close.empty())
    Edits.push_back({{End, End}, Close});
  return Edits;
}

} // namespace paddle_tidy
