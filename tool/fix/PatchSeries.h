#ifndef PADDLE_TIDY_TOOL_FIX_PATCHSERIES_H
#define PADDLE_TIDY_TOOL_FIX_PATCHSERIES_H

#include "tool/fix/Revision.h"

namespace paddle_tidy {

/// Writes \p Revisions as mails for `git am`, each within the limits of
/// \p Asked and within one directory. Returns their number.
llvm::Expected<size_t> writePatches(const Request &Asked,
                                    llvm::ArrayRef<Revision> Revisions);

} // namespace paddle_tidy

#endif
