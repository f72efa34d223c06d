#ifndef PADDLE_TIDY_CHECKS_ENGINE_REVIEWER_H
#define PADDLE_TIDY_CHECKS_ENGINE_REVIEWER_H

#include "checks/engine/SiteReview.h"
#include "matchers/dialect/Dialect.h"

namespace paddle_tidy {

/// What the text of a file leaves open, each with the rules that doubt it. A
/// rule judges nothing else, so it finds the same alone as among others.
struct Doubts {
  std::vector<std::pair<Call *, llvm::SmallVector<const CallRule *, 4>>> Calls;
  std::vector<std::pair<const Scope *, llvm::SmallVector<CodeRule *, 2>>>
      Functions;
};

/// Runs a set of rules over a file and has their repairs planned together.
struct Reviewer {
  /// A quick test that spares most files the lexer.
  bool mayConcern(StringRef Text) const;
  Doubts doubtsAbout(WrittenFile &File) const;
  /// Adds the facts of \p Parsed, if any, to \p File and reports its faults.
  std::vector<Finding> review(WrittenFile &File, const Doubts &Open,
                              const Parse *Parsed) const;
  /// Adds the findings for \p Undeclared to the sorted \p Findings.
  void reviewSlots(const WrittenFile &File,
                   llvm::ArrayRef<SlotFault> Undeclared,
                   std::vector<Finding> &Findings) const;

  std::vector<const CallRule *> OfCalls;
  std::vector<CodeRule *> OfCode;
  const SlotRule *OfSlots = nullptr;
  DialectOptions Dialect;
  /// No fix may hide such a fault, even where its check is off.
  MalformationTest WhyMalformed = nullptr;
};

void sortByPlace(std::vector<Finding> &Findings);

} // namespace paddle_tidy

#endif
