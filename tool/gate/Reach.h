#ifndef PADDLE_TIDY_TOOL_GATE_REACH_H
#define PADDLE_TIDY_TOOL_GATE_REACH_H

#include "tool/gate/TreeVersion.h"

namespace paddle_tidy::gate {

/// The sources whose findings may differ between \p Before and \p After. It
/// also tells both whether their slots need a look.
llvm::Expected<PathSet> findReach(const Request &Asked,
                                  llvm::ArrayRef<std::string> Changed,
                                  TreeVersion &Before, TreeVersion &After);

} // namespace paddle_tidy::gate

#endif
