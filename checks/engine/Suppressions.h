#ifndef PADDLE_TIDY_CHECKS_ENGINE_SUPPRESSIONS_H
#define PADDLE_TIDY_CHECKS_ENGINE_SUPPRESSIONS_H

#include "llvm/ADT/StringRef.h"
#include <memory>
#include <string>
#include <vector>

namespace paddle_tidy {

/// Answers for NOLINT comments with clang-tidy's own logic, but before a
/// finding is reported: a suppressed check must not shape the fix of another.
class Suppressions {
public:
  explicit Suppressions(llvm::StringRef Text);
  ~Suppressions();

  bool covers(llvm::StringRef Check, unsigned Offset);

  /// A comment that opens or closes a block, and has no partner.
  struct Unmatched {
    unsigned Offset;
    std::string Message;
  };
  /// Such a comment suppresses nothing.
  std::vector<Unmatched> unmatched();

private:
  struct Engine;
  std::unique_ptr<Engine> State;
};

} // namespace paddle_tidy

#endif
