#ifndef PADDLE_TIDY_TOOL_FIX_INCLUDERS_H
#define PADDLE_TIDY_TOOL_FIX_INCLUDERS_H

#include "llvm/ADT/ArrayRef.h"
#include <string>
#include <vector>

namespace paddle_tidy {

/// Chooses the sources to compile for a change to the files \p Changed: each
/// source among them, and for each header a C++ and a CUDA source that include
/// it. \p Known are candidates besides the headers' neighbours. A header that
/// none of them includes stands for itself.
std::vector<std::string> sourcesToCompile(llvm::ArrayRef<std::string> Changed,
                                          llvm::ArrayRef<std::string> Known);

} // namespace paddle_tidy

#endif
