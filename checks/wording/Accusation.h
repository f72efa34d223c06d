#ifndef PADDLE_TIDY_CHECKS_WORDING_ACCUSATION_H
#define PADDLE_TIDY_CHECKS_WORDING_ACCUSATION_H

#include "checks/wording/Slip.h"
#include "checks/wording/Ties.h"

namespace paddle_tidy::claim {

/// The tested thing in whose place a name stands.
struct Displacement {
  Ground Why;
  Subject Meant;
  /// Whether no other tested thing could belong there.
  bool IsClear = true;
};

/// What shows that \p Stray names the wrong thing.
std::optional<Displacement> proveStray(const Mention &Stray);

} // namespace paddle_tidy::claim

#endif
