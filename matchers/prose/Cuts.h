#ifndef PADDLE_TIDY_MATCHERS_PROSE_CUTS_H
#define PADDLE_TIDY_MATCHERS_PROSE_CUTS_H

#include "matchers/model/Claim.h"

namespace paddle_tidy::claim {

/// A placeholder of a format, and the one character that stands for it.
struct Cut {
  ByteRange Chars;
  char Printed;
  std::optional<Shown> Value{};
};

/// \p Format as it is printed. \p Cuts are in order, and a seam within one is
/// none.
Sentence withCuts(const Sentence &Format, std::vector<Cut> Cuts);

} // namespace paddle_tidy::claim

#endif
