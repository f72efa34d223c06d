#ifndef PADDLE_TIDY_TOOL_ANALYSIS_SUPPRESSIONMARKS_H
#define PADDLE_TIDY_TOOL_ANALYSIS_SUPPRESSIONMARKS_H

#include "checks/engine/Suppressions.h"
#include "rewriters/Edit.h"
#include "tool/analysis/FileResult.h"
#include "tool/config/CommandLine.h"
#include "llvm/Support/Error.h"

namespace paddle_tidy {

/// Those of a C++ or Python file, in order, as its checks heed them.
llvm::Expected<std::vector<SuppressionMark>>
suppressionMarksIn(const CheckedFile &File, const Request &Asked);

/// Takes the names \p Unused out of \p Mark. If none is left, the comment goes.
/// Nothing where that would cut into other words.
std::optional<Edit> withoutNames(StringRef Text, const SuppressionMark &Mark,
                                 llvm::ArrayRef<StringRef> Unused);

} // namespace paddle_tidy

#endif
