#ifndef PADDLE_TIDY_TOOL_SUPPORT_FILEACCESS_H
#define PADDLE_TIDY_TOOL_SUPPORT_FILEACCESS_H

#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"
#include <string>

namespace paddle_tidy {

/// Gives the open file \p Draft the owner, mode, access list and other extended
/// attributes of \p Path, whose status is \p Original. It fails if the draft
/// would be open to anyone else.
llvm::Error copyAccess(const std::string &Path,
                       const llvm::sys::fs::file_status &Original, int Draft);

} // namespace paddle_tidy

#endif
