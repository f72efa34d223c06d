#ifndef PADDLE_TIDY_MATCHERS_SEARCH_DEMANDS_H
#define PADDLE_TIDY_MATCHERS_SEARCH_DEMANDS_H

#include "matchers/model/Outcome.h"
#include "matchers/operators/OperatorEntry.h"
#include "matchers/syntax/Relation.h"

namespace paddle_tidy::model {

/// A number that a guard can take from an operator's arguments.
struct Measure {
  enum class Kind : std::uint8_t {
    /// The number Index.
    Constant,
    Rank,
    NegatedRank,
    /// The dimension Index.
    Dimension,
    Elements,
    Shape,
    /// Of a list.
    Length,
    /// An attribute, or each item of a list.
    Item,
  };
  Kind What = Kind::Constant;
  size_t Parameter = 0;
  int Index = 0;
};

/// What a guard tests.
struct Demand {
  Measure Left;
  Relation Kind;
  Measure Right;

  /// Nothing if it would read a dimension that \p Given lacks. It holds for an
  /// absent tensor, and for an empty list of items.
  std::optional<bool> holdsFor(const Input &Given) const;
};

/// The demands that may be the guard when \p Blamed breaks the need \p What.
/// Those that Paddle would sooner write come first. \p Usual is an input that
/// works.
std::vector<Demand> demandsFor(Need What, const OperatorEntry &Entry,
                               size_t Blamed, const Input &Usual);

} // namespace paddle_tidy::model

#endif
