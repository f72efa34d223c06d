#ifndef PADDLE_TIDY_TOOL_GATE_OPERATORREACH_H
#define PADDLE_TIDY_TOOL_GATE_OPERATORREACH_H

#include "tool/gate/TreeVersion.h"

namespace paddle_tidy::gate {

/// Gathers the operators that may run otherwise after a change. The YAML joins
/// their files, which need not include or name one another.
class OperatorReach {
public:
  OperatorReach(TreeVersion &Before, TreeVersion &After)
      : Before(Before), After(After) {}

  /// Adds the operator \p Name of the tree in \p Top, with its gradient.
  void addOperator(StringRef Top, StringRef Name);
  /// Adds what differs in the changed file \p Path, which a catalog reads.
  void compareLists(StringRef Path);
  /// Adds the operators of the kernels that \p Path registers in another way.
  void compareRegistrations(StringRef Path);
  /// The code of \p Path may run otherwise, in the functions that \p
  /// HasChanged.
  void addSource(StringRef Path,
                 llvm::function_ref<bool(StringRef)> HasChanged);

  /// Adds the files in which the findings of those operators may stand, and
  /// tells the new side to search no other operator's InferMeta.
  void addFilesTo(PathSet &Reach);

private:
  using EntryTest = llvm::function_ref<bool(const OperatorEntry &)>;

  /// Adds the sources of the entries that pass \p Test, and of their gradients.
  /// With a \p Device, only the kernels that suit that source.
  void addEntries(StringRef Top, EntryTest Test, StringRef Device = "");
  void addSourcesOf(StringRef Top, StringRef Function, StringRef Device = "");

  TreeVersion &Before;
  TreeVersion &After;
  PathSet Sources;
  std::set<std::string> Names;
  PathSet Compared;
};

} // namespace paddle_tidy::gate

#endif
