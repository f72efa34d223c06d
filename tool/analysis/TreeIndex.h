#ifndef PADDLE_TIDY_TOOL_ANALYSIS_TREEINDEX_H
#define PADDLE_TIDY_TOOL_ANALYSIS_TREEINDEX_H

#include "matchers/operators/SlotIndex.h"
#include "tool/analysis/Snapshot.h"
#include "tool/parse/IncludeScanner.h"
#include "tool/support/ResultCache.h"
#include "llvm/Support/Error.h"

namespace paddle_tidy {

/// Finds the undeclared slots of whole trees, whichever files are checked.
class TreeIndex {
public:
  /// \p Cache may be null.
  TreeIndex(const Snapshot &Tree, IncludeScanner &Scanner, ResultCache *Cache)
      : Tree(Tree), Scanner(Scanner), Cache(Cache) {}

  llvm::Expected<const SlotIndex *> under(const std::string &Root);
  /// The faults of one file, by the tree that it lies in.
  llvm::Expected<llvm::ArrayRef<SlotFault>> faultsIn(StringRef Path);
  /// The top of the tree that \p Path lies in.
  std::string rootOf(StringRef Path);

private:
  const Snapshot &Tree;
  IncludeScanner &Scanner;
  ResultCache *Cache;
  std::map<std::string, SlotIndex> ByRoot;
};

} // namespace paddle_tidy

#endif
