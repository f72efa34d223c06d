#ifndef PADDLE_TIDY_TOOL_FIX_VERIFIER_H
#define PADDLE_TIDY_TOOL_FIX_VERIFIER_H

#include "tool/fix/Revision.h"

namespace paddle_tidy {

struct Verification {
  /// The findings whose fixes add an error, each with that error.
  std::map<const Finding *, std::string> Breaking;
  /// The sources that the compiler gave up on before any fix.
  size_t Unverified = 0;
};

/// Compiles the files of \p Revisions before and after.
llvm::Expected<Verification> verify(const Request &Asked,
                                    llvm::ArrayRef<Revision> Revisions);

} // namespace paddle_tidy

#endif
