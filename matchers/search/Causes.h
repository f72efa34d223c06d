#ifndef PADDLE_TIDY_MATCHERS_SEARCH_CAUSES_H
#define PADDLE_TIDY_MATCHERS_SEARCH_CAUSES_H

#include "matchers/link/Entries.h"
#include "matchers/search/Search.h"

namespace paddle_tidy::model {

/// A need that a trial broke, and the argument that is to blame.
struct Cause {
  const Trial *Witness;
  Break Broken;
  unsigned Parameter;
  /// The bad access or the death, if the break is one.
  const Event *Effect = nullptr;
  /// The search knows an input that works, so the model has the operator right.
  bool IsNearWorking = true;

  /// A divisor that is a dimension is one more need for elements.
  Need kind(const OperatorEntry &Entry) const;
  bool isFatal() const;
  bool isAt(const Place &Other) const;
  bool isAt(const Cause &Other) const { return isAt(Other.Broken.Way.back()); }
};

/// What the trials of \p Found broke. The plainest of those that are sure to
/// kill come first.
std::vector<Cause> causesIn(const Entry &Start, const SearchResult &Found);

/// The arguments in which \p Tried differs from the input that it was made
/// from.
ParameterSet changedIn(const SearchResult &Found, const Trial &Tried);

/// The input that \p Tried is a change of.
const Input &baseOf(const SearchResult &Found, const Trial &Tried);

} // namespace paddle_tidy::model

#endif
