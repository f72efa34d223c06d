#include "checks/Registry.h"
#include "checks/engine/CallCheck.h"
#include "matchers/syntax/Names.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

/// Whether \p Text has \p Word, in any case, with no letter on either side, and
/// other than at the byte \p Except.
static bool hasWord(StringRef Text, StringRef Word,
                    size_t Except = StringRef::npos) {
  for (size_t At = Text.find_insensitive(Word); At != StringRef::npos;
       At = Text.find_insensitive(Word, At + 1))
    if (At != Except && (At == 0 || !llvm::isAlpha(Text[At - 1])) &&
        (At + Word.size() == Text.size() ||
         !llvm::isAlpha(Text[At + Word.size()])))
      return true;
  return false;
}

/// The words of grammar. The rest of a split word is hardly ever one of them.
static constexpr llvm::StringLiteral SmallWords =
    "a an and are as at be been between but by can does for from has have if "
    "in "
    "is it must no not now of on only or please received same should than that "
    "the this to was when where which while will with";

/// They may follow a stem, or a number.
static constexpr llvm::StringLiteral Endings =
    "able al ance ation ations ization b d ed ence er ers es est gb ible ing "
    "ion ions ity ive "
    "ize kb ly mb ment "
    "ms nd ness rd s sion sions st th tion tions x";

/// Whether the literals at \p Left and after it run two words together.
static bool gluesWords(const Tokens &Source, unsigned Left, unsigned Right) {
  const std::string Before = literalText(Source, {Left, Left + 1}).value_or("");
  const std::string After =
      literalText(Source, {Right, Right + 1}).value_or("");
  if (Before.empty() || After.empty() || !llvm::isAlnum(Before.back()) ||
      !(llvm::isAlpha(After.front())) ||
      !Source.spelling(Left).ends_with(std::string{Before.back(), '"'}) ||
      !Source.spelling(Left).starts_with("\""))
    return false;
  const StringRef Tail =
      StringRef(Before).substr(StringRef(Before).find_last_of(" \t\n") + 1);
  const StringRef Head = StringRef(After).take_until(llvm::isSpace);
  const StringRef Last =
      Tail.take_back(llvm::find_if_not(llvm::reverse(Tail), isNameByte) -
                     llvm::reverse(Tail).begin());
  const StringRef First = Head.take_while(isNameByte);
  const StringRef Text = Source.text();
  if (hasWord(Endings, First) || hasWord(Text, (Last + First).str()) ||
      hasWord("cannot into within without maybe another therefore input output",
              (Last + First).str()))
    return false;
  if (hasWord(SmallWords, First) && !Tail.contains('/'))
    return true;
  // A formatter breaks a long path or name where the line ends.
  constexpr size_t LongestWord = 30;
  if (Tail.contains('/') || Tail.size() > LongestWord ||
      (Tail.size() == Before.size() && Head.size() == After.size() &&
       !hasWord(SmallWords, Last)))
    return false;
  const bool EndsInValue = Tail.contains('%') || llvm::isDigit(Last.back());
  return hasWord(SmallWords, Last) || EndsInValue ||
         (hasWord(Text, Last, Source[Left].Bytes.End - 1 - Last.size()) &&
          (hasWord(Text, First, Source[Right].Bytes.Begin + 1) ||
           llvm::isUpper(First.front()))) ||
         (Last.size() > 3 && First.size() > 3 &&
          hasWord(Text, First, Source[Right].Bytes.Begin + 1)) ||
         (Last.size() > 4 && First.size() > 4 && Tail.size() < Before.size() &&
          Head.size() < After.size());
}

namespace {
class GluedWordsCheck : public CallCheck<Call> {
public:
  using CallCheck::CallCheck;

  Level highest() const override { return Level::Warning; }

  bool reads(Construct What) const override { return hasOwnMessage(What); }

  std::optional<Fault> inspect(const WrittenFile &File,
                               const Call &Site) const override {
    const Tokens &Source = File.Source;
    const Message &Error = Site.Error;
    // Any other text may be a key or a path.
    if (!Error.Text ||
        (Site.is<FormatCall>() && !Site.as<FormatCall>()->IsError))
      return std::nullopt;
    const bool Streams = Error.Reads == Message::Grammar::Stream;
    const Span Literals = Streams ? Error.Arguments : Error.Format.Range;
    std::vector<Edit> Spaces;
    unsigned First = 0;
    for (unsigned I = Literals.Begin; I < Literals.last();
         I = Source.skip(I, Literals.End)) {
      const unsigned Next = I + 1 + (Streams && Source.is(I + 1, tok::comma));
      if (Next >= Literals.End || !gluesWords(Source, I, Next))
        continue;
      First = Spaces.empty() ? I : First;
      const unsigned Quote = Source[I].Bytes.End - 1;
      Spaces.push_back({{Quote, Quote + 1}, " \""});
    }
    if (Spaces.empty())
      return std::nullopt;
    const StringRef Left = Source.spelling(First).drop_back().drop_front();
    const StringRef Right =
        Source.spelling(First + 1 + Source.is(First + 1, tok::comma))
            .drop_front();
    return Fault{Level::Warning,
                 ("adjacent literals join two words: '" +
                  Left.substr(Left.rfind(' ') + 1) +
                  Right.take_while(isNameByte) + "'")
                     .str(),
                 First, Fix::safe(std::move(Spaces)).withRecheck()};
  }
};
} // namespace

DEFINE_CHECK_FACTORY(GluedWordsCheck)

} // namespace paddle_tidy
