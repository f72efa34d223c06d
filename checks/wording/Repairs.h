#ifndef PADDLE_TIDY_CHECKS_WORDING_REPAIRS_H
#define PADDLE_TIDY_CHECKS_WORDING_REPAIRS_H

#include "checks/wording/Slip.h"

namespace paddle_tidy::claim {

/// The slip of a message that demands \p Wish of a check that tests \p Asked:
/// how grave it is, and which of the two to mend. They differ in their
/// relation, or else \p InNumber.
Slip weigh(const Reading &Claim, const Demand &Wish, const Test &Asked,
           bool InNumber, model::Edge Found);

} // namespace paddle_tidy::claim

#endif
