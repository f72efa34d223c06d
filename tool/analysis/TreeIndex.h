#ifndef PADDLE_TIDY_TOOL_ANALYSIS_TREEINDEX_H
#define PADDLE_TIDY_TOOL_ANALYSIS_TREEINDEX_H

#include "matchers/operators/SlotIndex.h"
#include "tool/analysis/Snapshot.h"
#include "tool/parse/IncludeScanner.h"
#include "tool/support/ResultCache.h"

namespace paddle_tidy {

/// Finds the undeclared slots of whole trees, whichever files are checked.
class TreeIndex {
public:
  TreeIndex(const Overlay &Texts, IncludeScanner &Scanner)
      : Texts(Texts), Scanner(Scanner) {}

  const SlotIndex &under(const std::string &Root,
                         std::optional<ResultCache> &Cache);
  /// The top of the tree that \p Path lies in.
  std::string rootOf(const Snapshot &Tree, StringRef Path);

private:
  const Overlay &Texts;
  IncludeScanner &Scanner;
  std::map<std::string, SlotIndex> ByRoot;
};

} // namespace paddle_tidy

#endif
