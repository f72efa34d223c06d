#ifndef PADDLE_TIDY_REWRITERS_SLOTCHECK_H
#define PADDLE_TIDY_REWRITERS_SLOTCHECK_H

#include "matchers/calls/Condition.h"
#include "matchers/calls/WrittenFile.h"
#include "rewriters/Fix.h"

namespace paddle_tidy {

/// A hand-written slot check as OP_INOUT_CHECK, or why it stays as it is.
Fix convertSlotCheck(const WrittenFile &File, const CheckCall &Check,
                     const SlotQuery &Slot);

/// Edits that make an OP_INOUT_CHECK's role and name agree with its condition.
/// None where they agree, or where that cannot be told.
std::vector<Edit> alignSlotLabels(const Tokens &Source, const CheckCall &Check,
                                  const SlotQuery &Slot);

} // namespace paddle_tidy

#endif
