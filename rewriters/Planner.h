#ifndef PADDLE_TIDY_REWRITERS_PLANNER_H
#define PADDLE_TIDY_REWRITERS_PLANNER_H

#include "matchers/calls/WrittenFile.h"
#include "rewriters/Fix.h"
#include <map>
#include <set>

namespace paddle_tidy {

/// What a check can ask the planner for.
enum class Repair : std::uint8_t {
  UseInOutCheck,
  AddType,
  WriteMessage,
  MoveMacro,
  AppendValues
};

/// What the checks want for one call.
struct Wishes {
  std::set<Repair> Wanted;
  /// A NOLINT covers the checks that would ask for these.
  std::set<Repair> Suppressed;
  /// How the condition is faulty, or nothing. A move would hide that: `_LT(0 <=
  /// a, b)` looks sounder than `0 <= a < b`.
  std::string Malformation;
  /// The call is wrong, and more values would make it look right.
  bool HasError = false;
};

/// Why no fix of any kind may touch \p Place, or nothing.
StringRef whyNoEdits(const WrittenFile &File, const Site &Place);

/// A fix for each wanted repair. Those that are made share one list of edits,
/// which compile together, with no other call's, and leave nothing for a second
/// run to do. A repair that cannot compile alone brings the ones that it needs
/// along, unless they are suppressed.
std::map<Repair, Fix> planRepairs(const WrittenFile &File,
                                  const CheckCall &Check, const Wishes &Asked);

} // namespace paddle_tidy

#endif
