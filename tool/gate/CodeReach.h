#ifndef PADDLE_TIDY_TOOL_GATE_CODEREACH_H
#define PADDLE_TIDY_TOOL_GATE_CODEREACH_H

#include "tool/gate/OperatorReach.h"

namespace paddle_tidy::gate {

/// Adds to \p Reach the C++ files that may read otherwise after the change of
/// the files \p Changed, and tells \p Operators of the code that may run
/// otherwise.
void addCodeReach(llvm::ArrayRef<std::string> Changed, TreeVersion &Before,
                  TreeVersion &After, OperatorReach &Operators, PathSet &Reach);

} // namespace paddle_tidy::gate

#endif
