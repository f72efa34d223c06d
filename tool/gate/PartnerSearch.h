#ifndef PADDLE_TIDY_TOOL_GATE_PARTNERSEARCH_H
#define PADDLE_TIDY_TOOL_GATE_PARTNERSEARCH_H

#include "tool/gate/Partners.h"

namespace paddle_tidy::gate {

/// One base that the judged version is compared with.
struct Trial {
  Trial(const Comparison::Base &Base, StringRef Top)
      : Changed(Base.Changed),
        Before(Base.Tree, {Top.str(), /*IsOld=*/true, {}}) {}

  llvm::ArrayRef<std::string> Changed;
  TreeVersion Before;
  PathSet Reach;
};

/// The findings of \p Found that have a partner in \p Base, of which it checks
/// no more than that takes.
llvm::Expected<FindingSet> seekPartners(const Request &Asked, Trial &Base,
                                        TreeVersion &After, Analysis &Found);

} // namespace paddle_tidy::gate

#endif
