#include "rewriters/StreamRepair.h"

#include "rewriters/FormatWriter.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

/// The arguments that stream \p Value as the placeholder \p Spelling asks; none
/// if that takes a header that the file may lack, or a type that is not known.
static std::optional<std::string>
streamedAs(const Tokens &Source, StringRef Spelling, const Term &Value) {
  std::string Code = Source.oneLine(Value.Range);
  const StringRef Style = Spelling.starts_with("{")
                              ? Spelling.drop_back().split(':').second
                              : Spelling.drop_front().ltrim("lhLjzt");
  const bool IsInteger = Value.is(ValueKind::Integer);
  if (Style.size() > 1 || Value.Facts.isCharacterInPlaces())
    return std::nullopt;
  if (Style == "x" || Style == "o") {
    if (!IsInteger || Value.Facts.Character)
      return std::nullopt;
    return (Style == "x" ? "std::hex, " : "std::oct, ") + Code + ", std::dec";
  }
  if (Style == "d" || Style == "i" || Style == "u")
    return Value.Facts.Character ? "static_cast<int>(" + Code + ")" : Code;
  if (Style.empty() || Style == "s" || Style == "f" || Style == "g" ||
      (Style == "c" && Value.Facts.Character) ||
      (Style == "p" && Value.is(ValueKind::Pointer)))
    return Code;
  return std::nullopt;
}

/// What stands between the quotes of \p Literals; nothing for a raw string. Two
/// words that meet stay in two literals, so that they can still be found.
static std::optional<std::string> spellingOf(const Tokens &Source,
                                             Span Literals) {
  FormatWriter Joined(Source);
  for (unsigned I = Literals.Begin; I < Literals.End; ++I) {
    StringRef Token = Source.spelling(I);
    if (const std::string Before = Joined.text();
        !Before.empty() && Token.size() > 2 && Token.front() == '"' &&
        llvm::isAlpha(Token[1]) &&
        (llvm::isAlnum(Before.back()) ||
         StringRef(".,").contains(Before.back())) &&
        parseFormat(StringRef(Before).substr(Before.rfind(' ') + 1))
            .Placeholders.empty())
      Joined.addText("\" \"");
    if (Token.consume_front("PRI"))
      Joined.addText((Token.ends_with("64") || Token.ends_with("MAX") ||
                              Token.ends_with("PTR")
                          ? "ll"
                          : "") +
                     Token.take_front().str());
    else if (!Token.contains('\n') && Token.consume_front("\"") &&
             Token.consume_back("\""))
      Joined.addText(Token);
    else
      return std::nullopt;
  }
  return Joined.text();
}

namespace {
class StreamRepairer {
public:
  StreamRepairer(const Tokens &Source, const Message &Error)
      : Source(Source), Pieces(Error.Values), Open(Error.Placeholders) {}

  Fix repair() {
    const Span Replaced{Pieces[Open.front().Piece].Range.Begin,
                        Pieces.back().Range.End};
    if (Source.hasComment(Source.bytes(Replaced)))
      return Fix::withheld("a comment among the arguments would be lost");
    for (Next = Open.front().Piece; Next < Pieces.size();) {
      if (Open.empty() || Open.front().Piece != Next)
        Arguments.push_back(Source.oneLine(Pieces[Next++].Range));
      else if (const std::string Why = fillFormat(); !Why.empty())
        return Fix::withheld(Why);
    }
    return Fix::safe({{Source.bytes(Replaced), llvm::join(Arguments, ", ")}});
  }

private:
  void addText(StringRef Spelling, bool IsPrintf) {
    if (!Spelling.empty())
      Arguments.push_back('"' +
                          (IsPrintf
                               ? llvm::join(llvm::split(Spelling, "%%"), "%")
                               : Spelling.str()) +
                          '"');
  }

  /// Fills the literal at Next, and any with placeholders that follow at once.
  /// Returns why it cannot.
  std::string fillFormat() {
    const char *const Unpaired =
        "the placeholders and the values that follow them cannot be paired";
    const unsigned First = Next;
    llvm::ArrayRef<Unfilled> Own = Open;
    for (; !Open.empty() && Open.front().Piece <= Next + 1;
         Open = Open.drop_front())
      Next = Open.front().Piece;
    Own = Own.drop_back(Open.size());
    const unsigned Last = Next++;
    const StringRef LastSpot = Own.back().Spelling;
    if (Next + Own.size() > (Open.empty() ? Pieces.size() : Open.front().Piece))
      return Unpaired;
    std::string Text;
    for (unsigned Piece = First; Piece <= Last; ++Piece) {
      const std::optional<std::string> Spelled =
          spellingOf(Source, Pieces[Piece].Range);
      if (!Spelled)
        return "the message is not written as plain literals";
      Text = *Spelled;
      StringRef Rest = Text;
      const bool IsPrintf = Own.front().Spelling.front() == '%';
      for (; !Own.empty() && Own.front().Piece == Piece;
           Own = Own.drop_front()) {
        const StringRef Spot = Own.front().Spelling;
        size_t At = Rest.find(Spot);
        // The second sign of `%%d` begins no placeholder.
        while (IsPrintf && At != StringRef::npos &&
               (At - Rest.take_front(At).rtrim('%').size()) % 2 != 0)
          At = Rest.find(Spot, At + 1);
        const std::optional<std::string> Value =
            streamedAs(Source, Spot, Pieces[Next++]);
        if (At == StringRef::npos || !Value)
          return ("a stream would not print what '" + Spot + "' asks for")
              .str();
        addText(Rest.take_front(At), IsPrintf);
        Arguments.push_back(*Value);
        Rest = Rest.substr(At + Spot.size());
      }
      addText(Rest, IsPrintf);
    }
    // What is left over must have a place of its own, and a place needs a
    // value.
    const bool ValueFollows =
        Next < Pieces.size() && !Pieces[Next].is(ValueKind::StringLiteral);
    return ValueFollows == leadsUpToValue(Text) ||
                   (!ValueFollows &&
                    StringRef(Text).rtrim(" '`").ends_with(LastSpot))
               ? ""
               : Unpaired;
  }

  const Tokens &Source;
  const std::vector<Term> &Pieces;
  /// The placeholders that are not filled yet.
  llvm::ArrayRef<Unfilled> Open;
  unsigned Next = 0;
  std::vector<std::string> Arguments;
};
} // namespace

Fix fillStreamedPlaceholders(const Tokens &Source, const StreamCall &Check) {
  if (Check.hasUncountedValues(Source))
    return Fix::withheld("the number of the message's arguments is not known");
  return StreamRepairer(Source, Check.Error).repair();
}

} // namespace paddle_tidy
