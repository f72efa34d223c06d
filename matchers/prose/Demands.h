#ifndef PADDLE_TIDY_MATCHERS_PROSE_DEMANDS_H
#define PADDLE_TIDY_MATCHERS_PROSE_DEMANDS_H

#include "matchers/prose/Prose.h"

namespace paddle_tidy::claim {

/// What a message asks of a value: "must be greater than 2".
struct Demand {
  enum class Form : std::uint8_t {
    Plain,
    /// "positive", which is its phrase and its object at once.
    Sign,
    /// "a 3-D tensor"
    Rank,
    /// One end of "in [0, 1)", which is its phrase.
    Interval,
    /// "a multiple of 4"
    Multiple,
    /// "must be equal", of two things that its subject names.
    Mutual,
    Null
  };

  Form What = Form::Plain;
  Relation Kind = Relation::Equal;
  /// The words of the clause before its "must".
  Span Subject{};
  /// The words of the relation, with a "not" among them. None in "must be 2".
  Span Phrase{};
  /// A number, or else the rest of the clause.
  Span Object{};
  std::optional<double> Number{};
  /// As in "cannot be less than", where a new phrase would be denied too.
  bool HasDistantNegation = false;
  /// What follows may change its meaning, as in "2 or 3" and "2 * n".
  bool GoesOn = false;
};

/// The demands that a verb such as "should" makes plain.
std::vector<Demand> demandsIn(const Prose &Said);

} // namespace paddle_tidy::claim

#endif
