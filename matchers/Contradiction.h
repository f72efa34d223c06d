#ifndef PADDLE_TIDY_MATCHERS_CONTRADICTION_H
#define PADDLE_TIDY_MATCHERS_CONTRADICTION_H

#include "matchers/Call.h"

namespace paddle_tidy {

/// A way in which a message certainly disagrees with its check.
struct Contradiction {
  std::string Description;
  /// The characters of the text that disagree, and those that would agree.
  /// Empty if there is no plain rewording.
  ByteRange Chars;
  std::string Agreeing;
  /// Two arguments that stand in each other's place, if that is the fault.
  const Term *First = nullptr;
  const Term *Second = nullptr;
};

std::optional<Contradiction> contradictionIn(const Tokens &Source,
                                             const Call &Check);

} // namespace paddle_tidy

#endif
