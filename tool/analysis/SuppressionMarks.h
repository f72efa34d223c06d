#ifndef PADDLE_TIDY_TOOL_ANALYSIS_SUPPRESSIONMARKS_H
#define PADDLE_TIDY_TOOL_ANALYSIS_SUPPRESSIONMARKS_H

#include "checks/engine/Suppressions.h"
#include "rewriters/Edit.h"
#include "tool/analysis/FileResult.h"
#include "tool/config/CommandLine.h"
#include "tool/support/ResultCache.h"
#include "llvm/Support/Error.h"

namespace paddle_tidy {

/// Those of each C++ or Python file, in order, as its checks heed them.
llvm::Expected<std::vector<std::vector<SuppressionMark>>>
suppressionMarksIn(llvm::ArrayRef<CheckedFile> Files, const Request &Asked,
                   ResultCache *Cache);

/// Takes the names \p Unused out of \p Mark. If none is left, the comment goes.
/// Nothing where that would cut into other words.
std::optional<Edit> withoutNames(StringRef Text, const SuppressionMark &Mark,
                                 llvm::ArrayRef<StringRef> Unused);

} // namespace paddle_tidy

#endif
