#ifndef PADDLE_TIDY_TOOL_TREEINDEX_H
#define PADDLE_TIDY_TOOL_TREEINDEX_H

#include "matchers/SlotIndex.h"
#include "tool/IncludeScanner.h"
#include "tool/ResultCache.h"
#include "llvm/Support/Error.h"

namespace paddle_tidy {

/// Finds the undeclared slots of whole trees, whichever files are checked.
class TreeIndex {
public:
  /// \p Cache may be null.
  TreeIndex(const Snapshot &Tree, IncludeScanner &Scanner, ResultCache *Cache)
      : Tree(Tree), Scanner(Scanner), Cache(Cache) {}

  /// Those of the tree under \p Root.
  llvm::Expected<const SlotFaults *> faultsUnder(const std::string &Root);
  /// Those of one file, by the tree that it lies in.
  llvm::Expected<llvm::ArrayRef<SlotFault>> faultsIn(StringRef Path);

private:
  std::string rootOf(StringRef Path);

  const Snapshot &Tree;
  IncludeScanner &Scanner;
  ResultCache *Cache;
  std::map<std::string, SlotFaults> ByRoot;
};

} // namespace paddle_tidy

#endif
