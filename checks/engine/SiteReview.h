#ifndef PADDLE_TIDY_CHECKS_ENGINE_SITEREVIEW_H
#define PADDLE_TIDY_CHECKS_ENGINE_SITEREVIEW_H

#include "checks/engine/Finding.h"
#include "checks/engine/Rule.h"
#include "checks/engine/Suppressions.h"
#include "rewriters/Layout.h"

namespace paddle_tidy {

/// How the condition of a check is faulty, or nothing.
using MalformationTest = std::string (*)(const WrittenFile &,
                                         const CheckCall &);

/// Gathers the faults of one site, and turns them into findings with one fix.
class SiteReview {
public:
  SiteReview(const WrittenFile &File, const Site &Place)
      : File(File), Place(Place) {}

  void add(StringRef Check, Fault Wrong, Suppressions &Silenced);

  /// Plans the fix, once all faults are added.
  void plan(MalformationTest WhyMalformed, StatementFormatter &Formatter);

  /// Lays it out. \p Later are the findings of the sites that begin after this
  /// one, last first.
  std::vector<Finding> conclude(llvm::MutableArrayRef<Finding> Later);

private:
  const WrittenFile &File;
  const Site &Place;
  /// By the name of the check that found each.
  std::multimap<StringRef, Fault> Faults;
  Wishes Asked;
  std::vector<Finding> Findings;
  /// The edits of all their fixes that are not postponed.
  std::vector<Edit> Joined;
  std::optional<CallLayout> Layout;
};

} // namespace paddle_tidy

#endif
