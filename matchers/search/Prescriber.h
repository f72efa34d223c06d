#ifndef PADDLE_TIDY_MATCHERS_SEARCH_PRESCRIBER_H
#define PADDLE_TIDY_MATCHERS_SEARCH_PRESCRIBER_H

#include "matchers/search/Causes.h"
#include "matchers/search/StageWords.h"
#include <deque>

namespace paddle_tidy::model {

inline bool lets(llvm::ArrayRef<Demand> Guard, const Input &Given) {
  return llvm::all_of(Guard, [&](const Demand &Each) {
    return Each.holdsFor(Given).value_or(false);
  });
}

inline bool isAskedForSign(llvm::ArrayRef<Trial> Trials, size_t Position) {
  return llvm::any_of(Trials, [&](const Trial &Each) {
    return (Each.Result.AskedForSign & Origin::bitOf(Position)) != 0;
  });
}

/// Finds the remedy for one cause, from the trials of its search.
class Prescriber {
public:
  Prescriber(const Entry &Start, OperatorCall &Call, OperatorCall *OnCpu,
             const SearchResult &Found, llvm::ArrayRef<Cause> All,
             const Cause &Sought);

  Remedy prescribe();

private:
  // Remedies.cpp
  bool works(const Input &Given, const Outcome &Result) const;
  /// Takes the demand that stops most, until no witness is left.
  std::vector<Demand> choose() const;
  bool addIfWorking(OperatorCall &Where, const Input &Given);
  /// Adds an input that \p Chosen refuses to those that work, if there is one.
  bool findsCounterexample(llvm::ArrayRef<Demand> Chosen);

  // Fitness.cpp
  /// A fixed dimension means the same thing only while the rank is fixed.
  bool isMeaningful(const Measure &Taken) const;
  /// Otherwise the tensor needs a size, and "not empty" would not be its guard.
  bool isOneEnough() const;
  /// Whether a witness has no other dimension of 0.
  bool breaksOnZeroAt(size_t Dimension) const;
  /// Tiny inputs agree in much by chance. The other side of a demand must have
  /// gone into the fault, or must cause it when it alone is changed.
  bool bearsOnFault(const Demand &Tried) const;
  bool isHarmless(const Demand &Tried) const;
  /// Whether \p Chosen lets in a lower rank, or a shorter list, that breaks
  /// anything.
  bool leavesLowRank(llvm::ArrayRef<Demand> Chosen) const;

  // Placement.cpp
  /// The function is one call of another in its file.
  bool onlyForwards() const;
  StringRef obstacleTo(llvm::ArrayRef<Demand> Chosen) const;
  /// A guard reads best before the first mention of its argument. One that
  /// reads a dimension stays after the checks of the rank.
  unsigned hoisted(llvm::ArrayRef<Demand> Chosen, unsigned Before) const;
  /// An offset in the statement before which \p Chosen goes.
  unsigned placeOf(llvm::ArrayRef<Demand> Chosen) const;

  // EmptyResults.cpp
  std::vector<Remedy::Output> outputsToLeaveEmpty() const;
  bool isValidWhenEmpty() const;
  /// Paddle supports empty tensors, so an empty result is no error, and nor is
  /// a launch with nothing to work on.
  bool hasNothingToDo() const;

  const Entry &Start;
  OperatorCall &Call;
  OperatorCall *OnCpu;
  llvm::ArrayRef<Trial> Trials;
  const Cause &Sought;
  const bool IsPositive;
  /// Of the InferMeta or the kernel, in a way.
  const size_t Depth;
  const Definition &Function;
  const StageWords Words;
  std::vector<const Cause *> Witnesses;
  std::vector<const Cause *> Related;
  std::vector<const Trial *> Working;
  std::deque<Trial> Counterexamples;
  size_t Runs = 0;
};

} // namespace paddle_tidy::model

#endif
