#ifndef PADDLE_TIDY_CHECKS_WORDING_SUSPICION_H
#define PADDLE_TIDY_CHECKS_WORDING_SUSPICION_H

#include "checks/wording/Pairing.h"
#include "checks/wording/Slip.h"

namespace paddle_tidy::claim {

struct Proof {
  Ground Why;
  std::string Clue;
  /// Whether the tested value is sure to belong in this very hole.
  bool IsClear = true;
};

/// What shows that the printed value of \p Pair, which the check does not test,
/// stands in the place of the tested one.
std::optional<Proof> proveStray(const Pairing &Pair);

} // namespace paddle_tidy::claim

#endif
