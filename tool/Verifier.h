#ifndef PADDLE_TIDY_TOOL_VERIFIER_H
#define PADDLE_TIDY_TOOL_VERIFIER_H

#include "tool/Revision.h"

namespace paddle_tidy {

/// Compiles the files of \p Revisions before and after. Returns the findings
/// whose fixes add an error, each with that error.
llvm::Expected<std::map<const Finding *, std::string>>
findBreakingFixes(const Request &Asked, llvm::ArrayRef<Revision> Revisions);

} // namespace paddle_tidy

#endif
