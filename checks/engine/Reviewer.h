#ifndef PADDLE_TIDY_CHECKS_ENGINE_REVIEWER_H
#define PADDLE_TIDY_CHECKS_ENGINE_REVIEWER_H

#include "checks/engine/BreachReview.h"
#include "checks/engine/SiteReview.h"
#include "matchers/dialect/Dialect.h"

namespace paddle_tidy {

/// What the text of a file leaves open, each with the rules that doubt it. A
/// rule judges nothing else, so it finds the same alone as among others.
struct Doubts {
  std::vector<std::pair<Call *, llvm::SmallVector<const CallRule *, 4>>> Calls;
  std::vector<std::pair<const Scope *, llvm::SmallVector<CodeRule *, 2>>>
      Functions;
  /// In the order of their places. Their functions are among those above.
  std::vector<BreachGroup> Breaches;

  bool empty() const {
    return Calls.empty() && Functions.empty() && Breaches.empty();
  }
  bool needParse() const;
  /// Those that a review for nothing below \p Lowest has.
  Doubts atLevel(const WrittenFile &File, Level Lowest) const;
  /// Those that can give a finding which meets one of the sorted and disjoint
  /// \p Ranges.
  Doubts near(const WrittenFile &File, llvm::ArrayRef<ByteRange> Ranges) const;
};

/// Runs a set of rules over a file and has their repairs planned together.
struct Reviewer {
  /// A quick test that spares most files the lexer.
  bool mayConcern(StringRef Text) const;
  /// Nothing if no rule reports breaches. The level has no say in how wide it
  /// is, so that one search serves all levels.
  std::optional<model::SearchScope> scope() const;
  /// The rule that has questions for the model, if any.
  const CallRule *disputer() const;
  /// The rule that reports \p Found, if any.
  const BreachRule *ruleFor(const PlacedBreach &Found) const;
  /// \p Breaches are those that stand in \p File. They must outlive the result.
  Doubts doubtsAbout(WrittenFile &File,
                     llvm::ArrayRef<PlacedBreach> Breaches = {}) const;
  /// Adds the facts of \p Parsed, if any, to \p File and reports its faults.
  std::vector<Finding> review(WrittenFile &File, const Doubts &Open,
                              const Parse *Parsed) const;
  /// The same for each of \p Caps, as if no rule reported anything below it.
  /// The fixes of a call are planned together, so each has fixes of its own.
  std::vector<std::vector<Finding>> review(WrittenFile &File,
                                           const Doubts &Open,
                                           const Parse *Parsed,
                                           llvm::ArrayRef<Level> Caps) const;
  /// Adds the findings for \p Undeclared to the sorted \p Findings.
  void reviewSlots(const WrittenFile &File,
                   llvm::ArrayRef<SlotFault> Undeclared,
                   std::vector<Finding> &Findings) const;

  std::vector<const CallRule *> OfCalls;
  std::vector<CodeRule *> OfCode;
  std::vector<const BreachRule *> OfBreaches;
  const SlotRule *OfSlots = nullptr;
  const Rule *OfSuppressions = nullptr;
  DialectOptions Dialect;
  /// No fix may hide such a fault, even where its check is off.
  MalformationTest WhyMalformed = nullptr;
};

void sortByPlace(std::vector<Finding> &Findings);

} // namespace paddle_tidy

#endif
