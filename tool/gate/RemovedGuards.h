#ifndef PADDLE_TIDY_TOOL_GATE_REMOVEDGUARDS_H
#define PADDLE_TIDY_TOOL_GATE_REMOVEDGUARDS_H

#include "tool/analysis/Snapshot.h"
#include "tool/gate/Change.h"

namespace paddle_tidy {

/// For each file, the values that it checked against zero before \p Changed and
/// no longer does. A check that has moved to another file is not removed.
ValuesByFile findRemovedGuards(const Change &Changed);

} // namespace paddle_tidy

#endif
