#ifndef PADDLE_TIDY_MATCHERS_PROSE_LEXICON_H
#define PADDLE_TIDY_MATCHERS_PROSE_LEXICON_H

#include "matchers/syntax/Relation.h"
#include "llvm/ADT/StringRef.h"
#include <string>

namespace paddle_tidy {

/// What a word of a message or of a name can mean. Lexicon.cpp has the words.
enum class Sense : std::uint8_t {
  // The grammar of a demand.
  Must,
  MustNot,
  NeedsTo,
  Expects,
  Holds,
  Greater,
  Less,
  Above,
  Below,
  Equal,
  Different,
  Null,
  Dimension,
  /// After a demand's object, it changes what is demanded.
  Qualifies,
  /// After a number, it is no unit.
  FollowsNumber,

  // The parts of a message.
  Turn,
  Received,
  Faulty,
  /// It begins a clause that tells when, or where.
  Circumstance,
  /// Those of them that open a whole phrase.
  Aside,
  /// It begins what is said of a clause's subject.
  Predicate,
  /// It may stand between a name and its value.
  Filler,
  Ordinal,
  /// It joins two values of a report.
  Contrast,

  // The parts of a name.
  Shape,
  Count,
  Rank,
  /// Any other property that a value is asked for.
  Aspect,
  /// Any value may have it in its name.
  Commonplace,
  /// A value of that name tells which thing is meant.
  Identifier,
  /// A method that takes a text, and not as a key.
  TextMethod,

  // Glued words.
  Grammar,
  /// It begins a sentence, and ends no other word.
  Opener,
  BeginsWords,
  EndsWords,
  Prefix,
  Ending,
  Compound,
};

/// A set of senses.
class Senses {
public:
  Senses() = default;
  /// \p Word is in lower case.
  explicit Senses(llvm::StringRef Word);

  bool has(Sense One) const { return (Bits >> static_cast<int>(One) & 1) != 0; }
  template <typename... More> bool has(Sense One, More... Others) const {
    return has(One) || has(Others...);
  }

private:
  uint64_t Bits = 0;
};

template <typename... More> bool means(llvm::StringRef Word, More... Any) {
  return Senses(Word).has(Any...);
}

/// The value of "zero" to "nine".
std::optional<int> smallNumber(llvm::StringRef Word);
/// How "positive" and its kin stand to 0.
std::optional<Relation> relationToZero(llvm::StringRef Word);
/// The reverse, or nothing.
llvm::StringRef signWordFor(Relation Kind);
/// What follows "must be": "at least".
llvm::StringRef phraseFor(Relation Kind);
llvm::StringRef chinesePhraseFor(Relation Kind);
/// The built-in type of Python that \p Word stands for, or nothing.
llvm::StringRef typeCalled(llvm::StringRef Word);

struct Translation {
  llvm::StringRef Chinese;
  llvm::StringRef English;
};
/// The longest Chinese word or sign that \p Text begins with, if it is known.
std::optional<Translation> translateStart(llvm::StringRef Text);

/// Its characters, of which a Chinese one says as much as three letters.
size_t lengthInLetters(llvm::StringRef Text);
/// In a word or a sign, and in UTF-8.
bool endsInChinese(llvm::StringRef Text);

// Patterns, to be matched in any case. Python reads them as POSIX does.

/// A word that turns a message to what was received.
const std::string &turnPattern();
/// The end of a text that leads up to a value, as "but got:" does.
const std::string &announcementPattern();
/// A last sentence that states no demand for a "but" to oppose: it tells of a
/// failure, or asks for something.
const std::string &outcomePattern();
/// A word that tells what was wanted.
const std::string &demandPattern();

bool hasTurn(llvm::StringRef Text);
bool announcesValue(llvm::StringRef Text);
bool endsInOutcome(llvm::StringRef Text);

} // namespace paddle_tidy

#endif
