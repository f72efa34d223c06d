#ifndef PADDLE_TIDY_TOOL_ANALYSIS_TASK_H
#define PADDLE_TIDY_TOOL_ANALYSIS_TASK_H

#include "checks/engine/CatalogFinder.h"
#include "checks/engine/StyleFinder.h"
#include "tool/analysis/FileResult.h"
#include "tool/analysis/Snapshot.h"
#include "tool/parse/ParseSetup.h"

namespace paddle_tidy {

/// A file that holds checks, on its way to a result.
struct Task {
  StringRef Path;
  StringRef Text;
  StringRef TextDigest;
  /// What is reported of it, apart from the result.
  CheckedFile Report;
  const Settings *InForce = nullptr;
  StyleFinder::Result Style;
  CatalogFinder::Result Catalog;
  const ParseSetup *Setup = nullptr;
  std::unique_ptr<WrittenFile> Written;
  Doubts Open;
  llvm::ArrayRef<SlotFault> Undeclared;
  llvm::ArrayRef<PlacedBreach> Breaches;
  model::Edges Edges;
  ParseJob Job;
  /// One of them is set while its result is one to put into the cache.
  std::string TextKey;
  std::string CacheKey;
  std::optional<FileResult> Result;
  /// The bytes of that result, for the cache.
  SharedText ToKeep;
  /// After a round of fixes, the only code to look at.
  llvm::ArrayRef<ByteRange> Changed;

  /// The file whose parse gives it its facts.
  IncludeGraph::Node &root() const;
  /// Where Paddle's headers are not in the tree, how the files beside it spell
  /// an error type.
  std::string namespaceNearby() const;
  /// Sets its job, for what is in doubt.
  void planParse(size_t Id, bool ChoosesBuild);

  /// Its result at each level from `error` down to its own, encoded. So a run
  /// with a higher `--level` finds its own in the cache.
  std::string review(const Parse *Parsed) const;
  /// Sets its result from such bytes, if they reach down to its level.
  void take(const SharedText &Reviewed);
  /// They depend on the whole tree, so they join the report after the cache.
  void addSlotFindings();
};

/// Gives a result to each task that lacks one, in worker processes. Where
/// Clang fails, it says so and asks for less.
llvm::Error runTasks(llvm::MutableArrayRef<Task> Tasks, const Request &Asked,
                     const Overlay &Texts);

} // namespace paddle_tidy

#endif
