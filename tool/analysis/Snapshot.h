#ifndef PADDLE_TIDY_TOOL_ANALYSIS_SNAPSHOT_H
#define PADDLE_TIDY_TOOL_ANALYSIS_SNAPSHOT_H

#include "tool/support/Paths.h"
#include <variant>

#include <set>
#include <string>
#include <vector>

namespace paddle_tidy {

/// The paths that the user gave. Such a file is never skipped.
struct NamedByUser {
  std::set<std::string, std::less<>> Paths;
};

/// The texts that a round of fixes has made. No fix changes a slot's name.
struct AfterFixes {};

/// For each file of a change, the digests of the functions that it leaves
/// alone. Both sides are told, so that an old fault still has its partner.
using UnchangedFunctions =
    std::map<std::string, std::vector<std::string>, std::less<>>;

/// The version after a change.
struct NewSide {
  /// The top of the checkout.
  std::string Root;
  /// A declaration has changed, so any file below Root may have a new fault.
  bool SlotsChanged;
  UnchangedFunctions Unchanged;
};

/// The version before it, which is read only for partners to the new findings.
struct OldSide {
  NewSide Change;
  /// The hashes of their conditions and wordings, and the names of their
  /// checks.
  std::set<std::string> Hashes;
  std::set<std::string, std::less<>> Checks;
};

/// Some files to check, in some version of their tree.
struct Snapshot {
  std::vector<std::string> Paths;
  Overlay Texts;
  std::variant<NamedByUser, AfterFixes, NewSide, OldSide> Purpose;

  template <typename T> const T *as() const { return std::get_if<T>(&Purpose); }
  /// The change that it is a side of, if any.
  const NewSide *change() const {
    return as<OldSide>() ? &as<OldSide>()->Change : as<NewSide>();
  }
  bool isNamed(StringRef Path) const {
    return as<AfterFixes>() ||
           (as<NamedByUser>() && as<NamedByUser>()->Paths.count(Path) != 0);
  }
  llvm::ArrayRef<std::string> unchangedIn(StringRef Path) const {
    if (!change() || change()->Unchanged.count(Path) == 0)
      return {};
    return change()->Unchanged.find(Path)->second;
  }
  bool checksSlots() const {
    return change() ? change()->SlotsChanged : !as<AfterFixes>();
  }
};

} // namespace paddle_tidy

#endif
