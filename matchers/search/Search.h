#ifndef PADDLE_TIDY_MATCHERS_SEARCH_SEARCH_H
#define PADDLE_TIDY_MATCHERS_SEARCH_SEARCH_H

#include "matchers/run/OperatorCall.h"

namespace paddle_tidy::model {

struct Trial {
  Input Given;
  Outcome Result;
  /// The trial whose input this one changes, and the parameter that it sets out
  /// to change. The first half of a search has none.
  std::optional<size_t> Base{};
  size_t Position = 0;
};

struct SearchResult {
  /// The input that got farthest. It is not accepted if the search found none
  /// that is.
  Trial Best;
  /// Every input that was tried, that one too.
  std::vector<Trial> Trials;
};

/// Reaches an input that the operator accepts, by mending what each failed
/// check compared. Then it changes one or two arguments of that input. The
/// result depends on nothing but the operator's source. With \p TriesLarge it
/// ends with tensors of more than 2^31 elements.
SearchResult search(OperatorCall &Call, bool TriesLarge = false);

} // namespace paddle_tidy::model

#endif
