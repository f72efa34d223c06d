#ifndef PADDLE_TIDY_TOOL_SERVER_ERRAND_H
#define PADDLE_TIDY_TOOL_SERVER_ERRAND_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/JSON.h"
#include <sys/types.h>

namespace paddle_tidy::server {

/// Work in a process of its own, which sees the disk afresh and can be dropped
/// when the buffer changes.
class Errand {
public:
  using Result = llvm::Expected<llvm::json::Array>;

  explicit Errand(llvm::function_ref<Result()> Work);
  Errand(const Errand &) = delete;
  Errand &operator=(const Errand &) = delete;
  ~Errand();

  /// False if the editor has something to say first.
  bool endsBeforeInput() const;
  /// Waits for it.
  Result result() const;

private:
  pid_t Child = -1;
  int Pipe = -1;
};

} // namespace paddle_tidy::server

#endif
