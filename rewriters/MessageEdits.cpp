#include "rewriters/MessageEdits.h"

#include "rewriters/FormatWriter.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

/// Gives \p Arguments to a call that has no message.
static Edit addMessage(const Tokens &Source, const Message &Error,
                       const std::string &Arguments) {
  const unsigned Before = Error.Arguments.Begin - 1;
  StringRef Comma = ", ";
  if (Source.is(Before, tok::l_paren) || Source.is(Before, tok::comma))
    Comma = Source.is(Before, tok::comma) ? " " : "";
  const unsigned At = Source[Before].Bytes.End;
  return {{At, At}, Comma.str() + Arguments};
}

static std::vector<Edit> extendStream(const Tokens &Source,
                                      const Message &Error,
                                      std::string Sentences,
                                      const ReceivedValues &Received) {
  const unsigned Last = Error.Arguments.last();
  if (!Error.isBlank() && !Received.Continues)
    Sentences.insert(
        0, separatorAfter(
               literalText(Source, {Last, Last + 1}).value_or("value")));
  const auto TextOf = [&](unsigned Begin, unsigned End) {
    return llvm::join(llvm::split(StringRef(Sentences).slice(Begin, End), "%%"),
                      "%");
  };
  const std::vector<Placeholder> Spots = parseFormat(Sentences).Placeholders;
  const std::string Opening = TextOf(0, Spots.front().Chars.Begin);
  std::string Rest;
  for (const auto &[Index, Spot] : llvm::enumerate(Spots))
    Rest += ", " + Received.Arguments[Index] + ", \"" +
            TextOf(Spot.Chars.End, Index + 1 < Spots.size()
                                       ? Spots[Index + 1].Chars.Begin
                                       : Sentences.size()) +
            '"';
  if (Error.isAbsent())
    return {addMessage(Source, Error, '"' + Opening + '"' + Rest)};
  const unsigned End = Source[Last].Bytes.End;
  if (const Span Piece = Error.Values.back().Range; literalText(Source, Piece))
    return {extendLiteral(Source, Piece, Opening), {{End, End}, Rest}};
  return {{{End, End}, ", \"" + Opening + '"' + Rest}};
}

std::vector<Edit> editMessage(const Tokens &Source, const CheckCall &Check,
                              const MessageAdditions &Additions) {
  const Message &Error = Check.Error;
  const ReceivedValues &Received = Additions.Received;
  std::string Sentences = Additions.Expectation;
  if (!Sentences.empty() && !Received.Sentence.empty() && !Received.Continues)
    Sentences += ' ';
  Sentences += Received.Sentence;
  if (Check.is<StreamCall>())
    return Received.Sentence.empty()
               ? std::vector<Edit>()
               : extendStream(Source, Error, Sentences, Received);

  const std::string Open = Additions.Type.empty() ? "" : Additions.Type + "(";
  std::string Close;
  for (const std::string &Argument : Received.Arguments)
    Close += ", " + Argument;
  Close += Additions.Type.empty() ? "" : ")";
  if (Error.isAbsent()) {
    if (Sentences.empty())
      return {};
    return {addMessage(Source, Error, Open + '"' + Sentences + '"' + Close)};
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
        (Received.Continues ? ""
                            : separatorAfter(Error.Text.value_or("")).str()) +
            Sentences));
  if (!Close.empty())
    Edits.push_back({{End, End}, Close});
  return Edits;
}

} // namespace paddle_tidy
