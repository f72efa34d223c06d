#ifndef PADDLE_TIDY_MATCHERS_PROSE_PROSE_H
#define PADDLE_TIDY_MATCHERS_PROSE_PROSE_H

#include "matchers/model/Ranges.h"
#include "matchers/prose/Lexicon.h"
#include "matchers/syntax/Names.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace paddle_tidy::claim {

/// A name, number, hole or sign of a message.
struct Word {
  /// In lower case, and in English where the lexicon has the Chinese.
  std::string Text;
  ByteRange Chars{};
  Senses Meant{};
  /// Of a name, as `telling` gives them.
  std::vector<std::string> Parts{};
  bool IsChinese = false;

  bool isName() const { return !Parts.empty(); }
  bool isHole() const { return Text.size() == 1 && Text.front() == 0; }
  bool is(llvm::StringRef Other) const { return Text == Other; }
  template <typename... More> bool means(More... Any) const {
    return Meant.has(Any...);
  }
  /// Its value, in digits or as a small number in letters.
  std::optional<double> number() const;
};

/// The parts of \p Name, in lower case and in the singular.
std::vector<std::string> partsOf(llvm::StringRef Name);
/// Those that set it apart: `scale` of `scale_dims`. All of them if each is
/// commonplace.
std::vector<std::string> telling(llvm::StringRef Name);

/// The words of a message. An index beyond them reads as an empty word.
class Prose {
public:
  /// \p Text must outlive it.
  explicit Prose(llvm::StringRef Text);

  unsigned size() const { return List.size() - 1; }
  Span all() const { return {0, size()}; }
  const Word &operator[](unsigned Index) const {
    return List[std::min(Index, size())];
  }
  ByteRange chars(Span Range) const {
    return {(*this)[Range.Begin].Chars.Begin, (*this)[Range.last()].Chars.End};
  }
  llvm::StringRef written(Span Range) const {
    return Text.slice(chars(Range).Begin, chars(Range).End);
  }
  /// The word that holds the character \p At.
  unsigned indexAt(unsigned At) const;
  /// Nothing parts the word from the one before it.
  bool isAttached(unsigned Index) const;
  bool anyOf(Span Range, llvm::function_ref<bool(const Word &)> Test) const;

  /// A stop, comma or "but" outside brackets.
  bool endsClause(unsigned Index) const;
  /// The clause that holds the word \p Index.
  Span clauseAround(unsigned Index) const;

  /// Where the words \p Within are \p Name, in any case and with or without its
  /// commonplace parts.
  std::vector<Span> placesOf(llvm::StringRef Name, Span Within) const;
  /// Whether a word \p Within may stand for one of \p Parts, in full or for
  /// short.
  bool alludesTo(const Words &Parts, Span Within) const;
  /// Quotes, `Input(...)` or its own spelling set the name off from the prose.
  bool isCode(Span Name) const;

private:
  bool isArticle(unsigned Index) const;
  bool isTimesSign(unsigned Index) const;

  llvm::StringRef Text;
  std::vector<Word> List;
  /// For each word, whether a bracket is open there.
  std::vector<bool> InBrackets;
};

} // namespace paddle_tidy::claim

#endif
