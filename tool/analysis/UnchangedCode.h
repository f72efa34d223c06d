#ifndef PADDLE_TIDY_TOOL_ANALYSIS_UNCHANGEDCODE_H
#define PADDLE_TIDY_TOOL_ANALYSIS_UNCHANGEDCODE_H

#include "checks/engine/Reviewer.h"

namespace paddle_tidy {

/// The sorted digests of the functions that a change from \p Old to \p New
/// cannot have given a fault. There are none if it does more than edit
/// functions and add includes.
std::vector<std::string> findUnchangedFunctions(const WrittenFile &Old,
                                                const WrittenFile &New);

/// Takes from \p Open what lies in those functions.
void dropUnchanged(const WrittenFile &File,
                   llvm::ArrayRef<std::string> Unchanged, Doubts &Open);

} // namespace paddle_tidy

#endif
