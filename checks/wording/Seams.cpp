#include "checks/wording/Rules.h"

#include "matchers/syntax/Literals.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy::claim {

namespace {

/// What a seam does to the text, the gravest last.
enum class Joint : std::uint8_t {
  Sound,
  GluesSentences,
  MayGlueWords,
  GluesWords
};

/// The text on both sides of a seam.
class SeamReader {
public:
  SeamReader(const Reading &Claim, unsigned At) : File(Claim.File) {
    const StringRef Text = Claim.Of.Message.Text;
    const StringRef Before = Text.take_front(At);
    Tail = Before.substr(Before.find_last_of(" \t\n") + 1);
    Head = Text.substr(At).take_until(llvm::isSpace);
    IsFirst = Tail.size() == Before.size();
    IsLast = At + Head.size() == Text.size();
    const StringRef Stem = Tail.rtrim(")]'\"`");
    IsClosed = Stem.size() < Tail.size();
    Last = Stem.take_back(llvm::find_if_not(llvm::reverse(Stem), isWordByte) -
                          llvm::reverse(Stem).begin());
    First = Head.ltrim("'\"`").take_while(isWordByte);
    Left = Senses(Last.lower());
    Right = Senses(First.lower());
  }

  Joint judge() const {
    // A first sentence of one word may be a code, and a path goes on.
    if (First.empty() || Tail.empty() || (IsFirst && IsLast) || isInPath() ||
        Tail.contains('\x1b'))
      return Joint::Sound;
    if (Last.empty())
      return followsPunctuation() ? Joint::GluesSentences : Joint::Sound;
    if (isOneWord())
      return Joint::Sound;
    if (areSurelyTwo())
      return Joint::GluesWords;
    return mayBeTwo() ? Joint::MayGlueWords : Joint::Sound;
  }

  /// "[2]But" and "5But" look wrong, but cannot be misread.
  bool showsBorder() const {
    return Last.empty() || IsClosed ||
           (llvm::all_of(Last, llvm::isDigit) && llvm::isUpper(First.front()));
  }

  /// A new sentence needs a stop before it.
  StringRef separator() const {
    const bool Opens = Right.has(Sense::Opener) &&
                       llvm::isUpper(First.front()) &&
                       Head.starts_with(First) && First.upper() != First;
    return Opens && !Last.empty() && !Left.has(Sense::Grammar) ? ". " : " ";
  }

  std::string glued() const {
    const std::string Both =
        (Tail + Head.take_front(First.end() - Head.begin())).str();
    return llvm::join(llvm::split(Both, Hole), "{}");
  }

private:
  static bool isWordByte(char Byte) { return isNameByte(Byte) || Byte == Hole; }

  /// "list/tuple" is none.
  bool isInPath() const {
    const std::string Whole = (Tail + Head.rtrim(".,")).str();
    const StringRef Run = Whole;
    return Run.contains('\\') || Run.starts_with("/") || Run.count('/') > 1 ||
           (Run.contains('/') && Run.contains('.'));
  }

  /// "NCCL,Please" and "'NHWC'.But", but not "x.shape", "a::b" or "axis:{}".
  bool followsPunctuation() const {
    const char Mark = Tail.back();
    if (!llvm::isAlpha(First.front()) || Tail.ends_with("::") ||
        Tail.ends_with(".."))
      return false;
    if (Mark == '.')
      return llvm::isUpper(First.front())
                 ? !Head.rtrim(".,").contains('.') && !Head.contains('(')
                 : Right.has(Sense::Grammar);
    return StringRef(",;:!?").contains(Mark);
  }

  bool isOneWord() const {
    const bool IsInQuotes =
        StringRef("'\"`").contains(Tail.front()) && !IsClosed;
    const bool OpensNothing =
        Head.front() != First.front() && !Head.substr(1).contains(Head.front());
    if (IsInQuotes || OpensNothing || Last.ends_with("_") ||
        First.starts_with("_") ||
        (Right.has(Sense::Ending) && !IsClosed &&
         !llvm::isUpper(First.front())))
      return true;
    const std::string Both = Last.lower() + First.lower();
    return !IsClosed &&
           (Left.has(Sense::Prefix) || means(Both, Sense::Compound) ||
            File.countOf(Both) > 0);
  }

  /// Half of a word is seldom written a second time.
  bool recurs(StringRef Word) const {
    return Word.size() > 2 && File.countOf(Word) > 1;
  }

  static bool isValue(StringRef Word) {
    return Word.contains(Hole) || llvm::all_of(Word, llvm::isDigit);
  }

  /// One is a word of grammar, and the other is whole as well.
  bool areSurelyTwo() const {
    if (Left.has(Sense::Grammar) && Tail == Last)
      return Right.has(Sense::Grammar) || llvm::isUpper(First.front()) ||
             isValue(First) || (recurs(First) && !Left.has(Sense::BeginsWords));
    return Right.has(Sense::Opener) ||
           (Right.has(Sense::Grammar) &&
            (IsClosed || isValue(Last) ||
             (recurs(Last) && !Right.has(Sense::EndsWords))));
  }

  bool mayBeTwo() const {
    // A formatter breaks a long name where the line ends.
    constexpr size_t LongestWord = 30;
    constexpr size_t LongestHalf = 4;
    if (Left.has(Sense::Grammar) || Right.has(Sense::Grammar))
      return true;
    // "layer" f"{n}" may spell a name.
    if (Tail.size() > LongestWord || First.contains(Hole) ||
        llvm::isDigit(First.front()))
      return false;
    return IsClosed || isValue(Last) || (recurs(Last) && First.size() > 2) ||
           (recurs(First) && Last.size() > 3) ||
           (Last.size() > LongestHalf && First.size() > LongestHalf &&
            !IsFirst && !IsLast);
  }

  const Readings &File;
  /// Up to the nearest spaces.
  StringRef Tail;
  StringRef Head;
  /// The words among those, without brackets and quotes.
  StringRef Last;
  StringRef First;
  Senses Left;
  Senses Right;
  bool IsFirst;
  bool IsLast;
  /// A bracket or a quote ends the last word.
  bool IsClosed;
};

} // namespace

std::optional<Slip> gluedWords(const Reading &Claim) {
  std::vector<std::pair<Joint, const Seam *>> Faulty;
  for (const Seam &Each : Claim.Of.Message.Seams)
    if (const Joint Made = SeamReader(Claim, Each.At).judge();
        Made != Joint::Sound)
      Faulty.emplace_back(Made, &Each);
  if (Faulty.empty())
    return std::nullopt;
  const auto [Worst, First] = *llvm::max_element(Faulty, llvm::less_first());
  // The sure seams are mended first, and the others are left for later.
  std::vector<Edit> Edits;
  for (const auto &[Made, Each] : Faulty)
    if (Made != Joint::MayGlueWords || Made == Worst)
      Edits.push_back({{Each->Offset, Each->Offset},
                       SeamReader(Claim, Each->At).separator().str()});
  Fix Parted = Fix::safe(std::move(Edits)).withRecheck();
  if (Worst == Joint::MayGlueWords)
    Parted = Parted.withRisk("the two may be halves of one word or name");
  const bool HidesBorder = llvm::any_of(Faulty, [&](const auto &Each) {
    return !SeamReader(Claim, Each.second->At).showsBorder();
  });
  const bool AreWords = Worst != Joint::GluesSentences;
  return Slip{AreWords ? Ground::GluedWords : Ground::GluedSentences,
              (AreWords ? "adjacent literals join two words: '"
                        : "adjacent literals leave no space after a mark: '") +
                  SeamReader(Claim, First->At).glued() + "'",
              Parted,
              "",
              HidesBorder ? Level::Warning : Level::Style,
              First->Offset};
}

} // namespace paddle_tidy::claim
