#ifndef PADDLE_TIDY_REWRITERS_PLANNER_H
#define PADDLE_TIDY_REWRITERS_PLANNER_H

#include "matchers/WrittenFile.h"
#include "rewriters/Edit.h"
#include <map>
#include <set>

namespace paddle_tidy {

/// What a check can ask the planner for.
enum class Repair : std::uint8_t {
  UseInOutCheck,
  AddType,
  WriteMessage,
  MoveMacro,
  AppendValues,
  /// The check proposes its own edits, if it knows any.
  Own
};

struct Outcome {
  bool Done = false;
  /// If done, a remark on how; if not, the reason.
  std::string Explanation;
};

/// All the edits of one call. They compile together, with no other call's, and
/// leave nothing for a second run to do.
struct Plan {
  std::vector<Edit> Edits;
  /// Why the edits are unsafe, or nothing.
  std::string Risk;
  std::map<Repair, Outcome> Outcomes;
};

/// Why no fix of any kind may touch \p Check, or nothing.
StringRef whyNoEdits(const WrittenFile &File, const Call &Check);

/// A repair that cannot compile alone brings the ones that it needs along,
/// unless they are \p Forbidden.
Plan planRepairs(const WrittenFile &File, const Call &Check,
                 const std::set<Repair> &Wanted,
                 const std::set<Repair> &Forbidden);

} // namespace paddle_tidy

#endif
