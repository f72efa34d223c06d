#ifndef PADDLE_TIDY_CHECKS_REVIEWER_H
#define PADDLE_TIDY_CHECKS_REVIEWER_H

#include "checks/Finding.h"
#include "checks/Rule.h"
#include "matchers/SlotIndex.h"
#include "rewriters/Layout.h"

namespace paddle_tidy {

/// Runs a set of rules over a file and has their repairs planned together.
class Reviewer {
public:
  explicit Reviewer(std::vector<const Rule *> Enabled);

  const DialectOptions &dialect() const { return Dialect; }

  /// A quick test that spares most files the lexer.
  bool mayConcern(StringRef Text) const;
  bool reads(Construct What) const;
  /// Adds to \p File the calls that only some rules read. \p Faults must
  /// outlive it.
  void addCalls(WrittenFile &File, llvm::ArrayRef<SlotFault> Faults) const;
  /// Whether the AST could change what is said about \p Check or its fix.
  bool isInDoubt(const WrittenFile &File, const Call &Check) const;

  /// Adds the facts of \p Parsed, if any, to \p File and reports its faults.
  std::vector<Finding> review(WrittenFile &File, const Parse *Parsed,
                              const clang::format::FormatStyle *Style) const;

private:
  std::vector<const Rule *> Rules;
  DialectOptions Dialect;
};

} // namespace paddle_tidy

#endif
