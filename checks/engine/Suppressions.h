#ifndef PADDLE_TIDY_CHECKS_ENGINE_SUPPRESSIONS_H
#define PADDLE_TIDY_CHECKS_ENGINE_SUPPRESSIONS_H

#include "llvm/ADT/StringRef.h"
#include <memory>
#include <string>
#include <vector>

namespace paddle_tidy {

/// Our own comment, which no other linter objects to.
inline constexpr llvm::StringLiteral IgnoreMark = "paddle-tidy: ignore";

/// How often a text of any language has a word that may suppress a finding.
inline size_t countSuppressions(llvm::StringRef Text) {
  return Text.count("NOLINT") + Text.count(IgnoreMark) + Text.count("noqa");
}

/// A suppression that lists its checks, as in `NOLINT(a, b)`. It points into
/// the text of its file.
struct SuppressionMark {
  llvm::StringRef Comment;
  /// From its keyword to the end of its list.
  llvm::StringRef Whole;
  std::vector<llvm::StringRef> Names;

  bool opensBlock() const { return Whole.starts_with("NOLINTBEGIN"); }
  bool closesBlock() const { return Whole.starts_with("NOLINTEND"); }
};

/// Answers for our comments, and for NOLINT with clang-tidy's own logic, before
/// a finding is reported: a suppressed check must not shape the fix of another.
class Suppressions {
public:
  explicit Suppressions(llvm::StringRef Text);
  ~Suppressions();

  bool covers(llvm::StringRef Check, unsigned Offset);

  struct Remark {
    unsigned Offset;
    std::string Text;
  };
  /// What is wrong with the comments that are meant for us and suppress
  /// nothing, such as one that opens a block and has no partner.
  std::vector<Remark> idle();
  std::vector<SuppressionMark> marks() const;

private:
  struct Engine;
  std::unique_ptr<Engine> State;
};

} // namespace paddle_tidy

#endif
