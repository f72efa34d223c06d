#ifndef PADDLE_TIDY_TOOL_GATE_TREEVERSION_H
#define PADDLE_TIDY_TOOL_GATE_TREEVERSION_H

#include "tool/analysis/Analysis.h"
#include "tool/gate/Change.h"
#include "tool/model/SourceIndex.h"

namespace paddle_tidy::gate {

using PathSet = std::set<std::string, std::less<>>;

/// The tree on one side of a change. What it reads, it reads once.
class TreeVersion {
public:
  /// \p Stored must outlive it.
  TreeVersion(const Version &Stored, SideOfChange Purpose)
      : Stored(Stored), Purpose(std::move(Purpose)), Reader(Stored.Texts),
        Sources(Reader.Scanner, Stored.Texts) {}

  /// Empty if it has no such file, or none that can be read.
  StringRef text(StringRef Path);
  /// How often its YAML gives \p Operator an InferMeta. A static graph may have
  /// an entry of its own.
  size_t countEntries(StringRef Operator);
  /// Whether it registers \p Operator as a class, which the model does not run.
  bool hasOlder(const Request &Asked, const std::string &Operator);
  /// Whether `check` of the whole tree would come to the source \p Path.
  bool has(StringRef Path) const;
  /// What `check` finds in those of \p Paths that it has.
  llvm::Expected<Analysis> check(const Request &Asked, const PathSet &Paths);

  /// Adds the files in which the findings of the operators in \p Paths may
  /// stand.
  void addOwnFiles(PathSet &Paths);
  /// Adds the sources of the operators whose findings may stand in \p Paths.
  void addOwners(PathSet &Paths);

  const Version &Stored;
  SideOfChange Purpose;
  TreeReader Reader;
  model::SourceIndex Sources;

private:
  llvm::StringMap<TextFile> OtherTexts;
};

} // namespace paddle_tidy::gate

#endif
