#ifndef PADDLE_TIDY_CHECKS_CALLREVIEW_H
#define PADDLE_TIDY_CHECKS_CALLREVIEW_H

#include "checks/Finding.h"
#include "checks/Rule.h"
#include "checks/Suppressions.h"
#include "rewriters/Layout.h"

namespace paddle_tidy {

/// Gathers the faults of one call, and turns them into findings with one fix.
class CallReview {
public:
  CallReview(const WrittenFile &File, const Call &Check)
      : File(File), Check(Check) {}

  void ask(const Rule &Asked, Suppressions &Silenced);

  /// \p Later are the findings of the calls that begin after this one, last
  /// first.
  std::vector<Finding> conclude(llvm::MutableArrayRef<Finding> Later,
                                const clang::format::FormatStyle *Style) const;

private:
  const WrittenFile &File;
  const Call &Check;
  std::vector<std::pair<const Rule *, Fault>> Faults;
  std::set<Repair> Wanted;
  std::set<Repair> Forbidden;
};

} // namespace paddle_tidy

#endif
