#ifndef PADDLE_TIDY_TOOL_ANALYSIS_WRAPPERGUARDS_H
#define PADDLE_TIDY_TOOL_ANALYSIS_WRAPPERGUARDS_H

#include "tool/model/OperatorSearch.h"

namespace paddle_tidy {

/// Drops each breach whose witness every Python wrapper of its operator
/// refuses. One of an operator with no wrapper stays. \p Cache may be null.
llvm::Error dropRefusedByWrappers(const Request &Asked, const Overlay &Texts,
                                  ResultCache *Cache,
                                  model::BreachesByFile &Breaches);

/// The two versions of a Python file.
struct EditedWrappers {
  StringRef Path;
  StringRef Old;
  StringRef New;
};

/// The operators whose wrappers may refuse other inputs after those edits, each
/// after the top of its tree.
llvm::Expected<std::set<std::pair<std::string, std::string>>>
operatorsWrappedAnew(const Request &Asked,
                     llvm::ArrayRef<EditedWrappers> Files);

} // namespace paddle_tidy

#endif
