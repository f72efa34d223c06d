#ifndef PADDLE_TIDY_CHECKS_ENGINE_BREACHREVIEW_H
#define PADDLE_TIDY_CHECKS_ENGINE_BREACHREVIEW_H

#include "checks/engine/Rule.h"
#include <array>

namespace paddle_tidy {

/// The breaches of one operator and cause. The first one is reported.
struct BreachGroup {
  const BreachRule *Judge;
  std::vector<const PlacedBreach *> Members;

  /// The functions of \p File that its finding and its guard are in. Either may
  /// be null.
  std::array<const Scope *, 2> functionsIn(const WrittenFile &File) const;
};

using RuleFinder = llvm::function_ref<const BreachRule *(const PlacedBreach &)>;

/// In the order of the file, and without those that are suppressed.
std::vector<BreachGroup> groupBreaches(const WrittenFile &File,
                                       llvm::ArrayRef<PlacedBreach> All,
                                       RuleFinder RuleFor);

/// \p Parsed has the two functions of \p Group, where they were parsed. \p Bare
/// is the site if the first gives none.
void judgeBreach(
    const WrittenFile &File, const BreachGroup &Group,
    std::array<CodeContext *, 2> Parsed, Expression &Bare,
    llvm::function_ref<void(const Site &, const Rule &, Fault)> Report);

} // namespace paddle_tidy

#endif
