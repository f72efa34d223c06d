#ifndef PADDLE_TIDY_TOOL_SUPPORT_WORKERS_H
#define PADDLE_TIDY_TOOL_SUPPORT_WORKERS_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"
#include <map>
#include <optional>
#include <sys/types.h>

namespace paddle_tidy {

/// Call it before the heap grows. A fork copies the page tables, which huge
/// pages keep small.
void preferHugePages();

/// A tree of forked processes, of which a fixed number run at a time. Each
/// inherits all that its parent has parsed, and a crash takes only its own
/// branch down.
class Workers {
public:
  /// A worker is killed after \p Seconds of its own work.
  static llvm::Expected<std::unique_ptr<Workers>> create(unsigned Count,
                                                         unsigned Seconds);
  ~Workers();

  /// Forks \p Count children. Returns its number in each child, and nothing in
  /// the caller once all have ended. A worker may become its own last child.
  /// \p OnTick is called while waiting.
  std::optional<size_t> branch(size_t Count,
                               llvm::function_ref<void()> OnTick = nullptr);

  /// In a worker: hands the result of task \p Id to the first process.
  /// An empty one says that the task has begun.
  void submit(size_t Id, llvm::StringRef Result);
  size_t submitted() const;
  /// In the first process: the results that were handed in.
  std::map<size_t, std::string> collect();

private:
  struct Shared;
  Workers(Shared *State, int Log, unsigned Seconds)
      : State(State), Log(Log), Seconds(Seconds) {}
  bool takeSlot();
  void becomeWorker(pid_t Parent);
  void startDeadline();

  Shared *State;
  int Log;
  unsigned Seconds;
  /// In a worker, the timer that ends it.
  std::optional<timer_t> Deadline;
};

} // namespace paddle_tidy

#endif
