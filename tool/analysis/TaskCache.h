#ifndef PADDLE_TIDY_TOOL_ANALYSIS_TASKCACHE_H
#define PADDLE_TIDY_TOOL_ANALYSIS_TASKCACHE_H

#include "tool/analysis/Task.h"
#include "tool/support/ResultCache.h"

namespace paddle_tidy {

/// Keeps the results of tasks, under two keys. That of the text tells whether a
/// parse is needed, so that a known file is not even lexed. That of the parse
/// adds all that the file includes.
class TaskCache {
public:
  explicit TaskCache(ResultCache &Store) : Store(Store) {}

  /// Sets the result of \p Unread, if its text is known.
  void recallByText(Task &Unread);
  /// The same, for a task whose doubts are known and need a parse.
  void recallByParse(Task &Doubted);
  /// Stores what was not recalled.
  void keep(llvm::ArrayRef<Task> Tasks);

private:
  void recallParsed(Task &Sought, const std::string &Circumstances);

  ResultCache &Store;
};

} // namespace paddle_tidy

#endif
