#ifndef PADDLE_TIDY_TOOL_ANALYSIS_UNUSEDSUPPRESSIONS_H
#define PADDLE_TIDY_TOOL_ANALYSIS_UNUSEDSUPPRESSIONS_H

#include "tool/analysis/Analysis.h"
#include "tool/config/Settings.h"

namespace paddle_tidy {

/// Finds the comments that name a check and silence nothing. It checks their
/// files again without them, and sees which findings come back.
class UnusedSuppressions {
public:
  /// Notes the file if it may have such a comment.
  void add(StringRef Path, StringRef Text, const Settings &InForce);
  /// Adds the findings to \p Done.
  llvm::Error run(const Request &Asked, const Overlay &Texts,
                  ResultCache *Cache, Analysis &Done);

private:
  std::vector<CheckedFile> Files;
  StringRef Check;
};

} // namespace paddle_tidy

#endif
