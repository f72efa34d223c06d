#ifndef PADDLE_TIDY_TOOL_GATE_LIKENESS_H
#define PADDLE_TIDY_TOOL_GATE_LIKENESS_H

#include "checks/engine/Finding.h"
#include "tool/gate/Whereabouts.h"

/// The ways in which a finding after a change is one from before it.
namespace paddle_tidy::gate {

/// Whether a change brings an operator into the YAML.
enum class Arrival : std::uint8_t { None, New, OfOlderOperator };
using ArrivalFinder = llvm::function_ref<Arrival(const std::string &Operator)>;

/// A finding with its code.
struct Placed {
  const Finding *Found;
  Passage Code;
  /// One for each of its causes.
  std::vector<Passage> Uses;
};

/// The same code is in the same place, wherever its function went.
bool isUntouched(const Placed &Old, const Placed &New);
/// The same statement is elsewhere in its function.
bool isReordered(const Placed &Old, const Placed &New);
/// It was renamed, reworded or partly mended, and has the fault that it had.
bool isEditedInPlace(const Placed &Old, const Placed &New);
/// It is elsewhere in its function, and only the end of its condition differs.
bool isRewritten(const Placed &Old, const Placed &New);
/// It was taken out of one function and put into another, such as a new helper.
bool isMoved(const Placed &Old, const Placed &New);

/// One operator breaks one operation, wherever that is reported.
bool breakAtSameUse(const Placed &Old, const Placed &New);
/// One argument of an operator still lacks its guard, in rewritten code.
bool hasSameCause(const Placed &Old, const Placed &New);

/// \p Old is an error on the same call, beside which \p New is not reported.
bool heldBack(const Placed &Old, const Placed &New);
/// \p Old ended the runs that now come to the old code of \p New.
bool stoodInTheWay(const Placed &Old, const Placed &New);
/// The code at fault is old, and only now searched: an older operator has moved
/// into `paddle/phi`, or a narrow type has gained a caller.
bool isInOldCodeRunAnew(const Placed &New, Whereabouts &Code);
/// An older operator, or a kernel that was there, has come into the YAML.
bool isListedAnew(const Placed &New, ArrivalFinder ArrivalOf);
/// The crash is in old code, whose functions have lost no comparison.
bool isInCodeWithOldTests(const Placed &New);
/// An old check lacks what it always lacked, which only its new form lets a fix
/// print.
bool isOldLack(const Placed &New);
/// An old message prints what it always did, and a new check beside it shows
/// that to be wrong.
bool isExposedByNeighbour(const Placed &New);

} // namespace paddle_tidy::gate

#endif
