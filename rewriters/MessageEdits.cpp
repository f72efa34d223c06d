#include "rewriters/MessageEdits.h"

#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

/// What must stand between the author's text and a new sentence.
static StringRef separatorAfter(StringRef Text) {
  if (Text.empty() || llvm::isSpace(Text.back()))
    return "";
  const bool Closed = StringRef(".!?:;,").contains(Text.back()) ||
                      Text.ends_with("。") || Text.ends_with("！");
  return Closed ? " " : ". ";
}

/// Continues the last literal, or adds one where that is not plainly possible.
static Edit extendLiteral(const Tokens &Source, Span Literals,
                          const std::string &Addition) {
  const StringRef Last = Source.spelling(Literals.last());
  const unsigned End = Source.bytes(Literals).End;
  if (Last.starts_with("\"") && Last.ends_with("\""))
    return {{End - 1, End - 1}, Addition};
  return {{End, End}, " \"" + Addition + "\""};
}

std::vector<Edit> editMessage(const Tokens &Source, const Call &Check,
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
  if (!Open.empty())
    Edits.push_back(
        {{Begin, Begin}, Open + (IsRunTimeFormat ? "\"%s\", " : "")});
  if (!Sentences.empty())
    Edits.push_back(extendLiteral(
        Source, Error.Format.Range,
        separatorAfter(Error.Text.value_or("")).str() + Sentences));
  if (!Close.empty())
    Edits.push_back({{End, End}, Close});
  return Edits;
}

} // namespace paddle_tidy
