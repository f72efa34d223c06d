#ifndef PADDLE_TIDY_CHECKS_WORDING_DEMANDS_H
#define PADDLE_TIDY_CHECKS_WORDING_DEMANDS_H

#include "matchers/syntax/Relation.h"
#include "matchers/syntax/Tokens.h"
#include "llvm/ADT/ArrayRef.h"

namespace paddle_tidy {

/// A word, number, placeholder or sign of a message, in lower case.
struct Word {
  std::string Text;
  ByteRange Chars;

  /// Its value, if it is a whole number in digits or a small one in letters.
  std::optional<long long> number() const;
};

std::vector<Word> splitIntoWords(StringRef Text);

/// What a message demands of a value: "must be greater than ...".
struct Demand {
  Relation Kind = Relation::Equal;
  /// The words of the relation, with any "not" before them.
  Span Phrase;
  /// "not be less than": the negation stands apart from the relation.
  bool HasDistantNegation = false;
};

/// The demands that a modal verb such as "should" makes plain.
std::vector<Demand> demandsIn(llvm::ArrayRef<Word> Words);

} // namespace paddle_tidy

#endif
