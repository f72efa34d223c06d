#include "checks/engine/CallCheck.h"
#include "checks/engine/Registry.h"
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

/// They also begin or end many a word, as in "invalid" and "selector".
static constexpr llvm::StringLiteral Prefixes = "a an as at by in no on";
static constexpr llvm::StringLiteral Suffixes = "a an as at in on or";
/// These end no other word.
static constexpr llvm::StringLiteral Openers =
    "because but expected must please received should than that the when which";
/// Words that are made of a small word and another.
static constexpr llvm::StringLiteral Compounds =
    "another because become before behind belong below beside between cannot "
    "command forget format forward however input into maybe notable nothing "
    "output software therefore together toward whenever whereas within without";

namespace {
enum class Seam : std::uint8_t { Sound, MayGlue, Glues };
} // namespace

/// Whether the end of \p Before lies inside a placeholder or a terminal's code.
static bool endsInsideCode(StringRef Before) {
  const StringRef Stem = Before.rtrim("0123456789.;hljzt");
  return Stem.ends_with("%") || Stem.ends_with("\x1b[");
}

/// Whether the literals at \p Left and \p Right run two words together.
static Seam seamOf(const Tokens &Source, unsigned Left, unsigned Right) {
  const std::string Before = literalText(Source, {Left, Left + 1}).value_or("");
  const std::string After =
      literalText(Source, {Right, Right + 1}).value_or("");
  if (Before.empty() || After.empty() || !llvm::isAlnum(Before.back()) ||
      !(llvm::isAlpha(After.front())) || endsInsideCode(Before) ||
      !Source.spelling(Left).ends_with(std::string{Before.back(), '"'}) ||
      !Source.spelling(Left).starts_with("\""))
    return Seam::Sound;
  const StringRef Tail =
      StringRef(Before).substr(StringRef(Before).find_last_of(" \t\n") + 1);
  const StringRef Head = StringRef(After).take_until(llvm::isSpace);
  const StringRef Last =
      Tail.take_back(llvm::find_if_not(llvm::reverse(Tail), isNameByte) -
                     llvm::reverse(Tail).begin());
  const StringRef First = Head.take_while(isNameByte);
  const StringRef Text = Source.text();
  if (hasWord(Endings, First) || hasWord(Text, (Last + First).str()) ||
      hasWord(Compounds, (Last + First).str()) || Tail.contains('/'))
    return Seam::Sound;

  // Half of a word is seldom written a second time.
  const bool EndsInValue =
      Tail.contains('%') || llvm::all_of(Last, llvm::isDigit);
  const bool LastIsSmall = hasWord(SmallWords, Last);
  const bool FirstIsSmall = hasWord(SmallWords, First);
  const bool LastRecurs =
      hasWord(Text, Last, Source[Left].Bytes.End - 1 - Last.size());
  const bool FirstRecurs = hasWord(Text, First, Source[Right].Bytes.Begin + 1);
  const bool IsCapital = llvm::isUpper(First.front());
  const bool LastIsWhole =
      LastIsSmall || EndsInValue || (LastRecurs && Last.size() > 2);
  // A quoted name, or a part of a longer one, is no word of grammar.
  if ((LastIsSmall && Tail == Last &&
       (FirstIsSmall || IsCapital ||
        (FirstRecurs && First.size() > 2 && !hasWord(Prefixes, Last)))) ||
      (hasWord(Openers, First) && Tail == Last && Last != "un") ||
      (FirstIsSmall && LastIsWhole &&
       !StringRef("'\"`").contains(Tail.front()) &&
       (EndsInValue || !hasWord(Suffixes, First))))
    return Seam::Glues;
  if (FirstIsSmall)
    return Seam::MayGlue;

  // A formatter breaks a long name where the line ends.
  constexpr size_t LongestWord = 30;
  if (Tail.size() > LongestWord || (Last.size() == 1 && !LastIsWhole) ||
      (Tail.size() == Before.size() && Head.size() == After.size() &&
       !LastIsSmall))
    return Seam::Sound;
  return LastIsSmall || EndsInValue || llvm::isDigit(Last.back()) ||
                 (LastRecurs && (FirstRecurs || IsCapital)) ||
                 (Last.size() > 3 && First.size() > 3 && FirstRecurs) ||
                 (Last.size() > 4 && First.size() > 4 &&
                  Tail.size() < Before.size() && Head.size() < After.size())
             ? Seam::MayGlue
             : Seam::Sound;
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
    // The sure seams are mended first, and the others are left for later.
    std::vector<Edit> Spaces;
    Seam Surest = Seam::MayGlue;
    unsigned First = 0;
    for (unsigned I = Literals.Begin; I < Literals.last();
         I = Source.skip(I, Literals.End)) {
      const unsigned Next = I + 1 + (Streams && Source.is(I + 1, tok::comma));
      const Seam Here =
          Next < Literals.End ? seamOf(Source, I, Next) : Seam::Sound;
      if (Here < Surest)
        continue;
      if (std::exchange(Surest, Here) != Here)
        Spaces.clear();
      First = Spaces.empty() ? I : First;
      const unsigned Quote = Source[I].Bytes.End - 1;
      Spaces.push_back({{Quote, Quote + 1}, " \""});
    }
    if (Spaces.empty())
      return std::nullopt;
    Fix Parted = Fix::safe(std::move(Spaces)).withRecheck();
    if (Surest == Seam::MayGlue)
      Parted = Parted.withRisk("the two may be halves of one word or name");
    const StringRef Left = Source.spelling(First).drop_back().drop_front();
    const StringRef Right =
        Source.spelling(First + 1 + Source.is(First + 1, tok::comma))
            .drop_front();
    return Fault{Level::Warning,
                 ("adjacent literals join two words: '" +
                  Left.substr(Left.rfind(' ') + 1) +
                  Right.take_while(isNameByte) + "'")
                     .str(),
                 First, Parted};
  }
};
} // namespace

DEFINE_CHECK_FACTORY(GluedWordsCheck)

} // namespace paddle_tidy
