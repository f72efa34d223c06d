#ifndef PADDLE_TIDY_TOOL_GATE_FILECHANGES_H
#define PADDLE_TIDY_TOOL_GATE_FILECHANGES_H

#include "tool/analysis/Snapshot.h"
#include "tool/gate/Change.h"

namespace paddle_tidy {

/// What the two texts of each C++ file tell about \p Changed, before any parse.
UnchangedFunctions compareTexts(const Change &Changed);

} // namespace paddle_tidy

#endif
