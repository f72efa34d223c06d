#ifndef PADDLE_TIDY_TOOL_SUPPORT_ATOMICWRITE_H
#define PADDLE_TIDY_TOOL_SUPPORT_ATOMICWRITE_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

namespace paddle_tidy {

/// Renames a finished draft over \p Path, which is thus never half written.
/// \p Approve gets the draft's descriptor just before, and may refuse.
llvm::Error
writeAtomically(llvm::StringRef Path, llvm::StringRef Text,
                llvm::function_ref<llvm::Error(int)> Approve = nullptr);

} // namespace paddle_tidy

#endif
