#ifndef PADDLE_TIDY_TOOL_ANALYSIS_SNAPSHOT_H
#define PADDLE_TIDY_TOOL_ANALYSIS_SNAPSHOT_H

#include "matchers/model/Input.h"
#include "matchers/model/Ranges.h"
#include "tool/support/Paths.h"
#include <map>
#include <set>
#include <string>
#include <variant>
#include <vector>

namespace paddle_tidy {

/// The paths that the user gave. Such a file is never skipped.
struct NamedByUser {
  std::set<std::string, std::less<>> Paths;
};

/// The texts that a round of fixes has made. No fix changes a slot's name.
struct AfterFixes {
  /// The code of each file that is to be checked again, sorted and disjoint.
  std::map<std::string, std::vector<ByteRange>, std::less<>> Changed;
};

/// The version before or after a change.
struct SideOfChange {
  /// The top of the checkout.
  std::string Root;
  bool IsOld = false;
  /// The files that the author of the change answers for.
  std::set<std::string, std::less<>> Edited;
  /// Otherwise both sides have the same faults of slots, and need not look.
  bool SlotsChanged = true;
  /// For some files of InferMetas, the only operators of the YAML to search.
  std::map<std::string, std::set<std::string>> Focus{};
  /// Witnesses from the other side, on which this one's search may not come.
  std::vector<model::Replay> Replays{};
};

/// Some files to check, in some version of their tree.
struct Snapshot {
  std::vector<std::string> Paths;
  Overlay Texts;
  std::variant<NamedByUser, AfterFixes, SideOfChange> Purpose;

  template <typename T> const T *as() const { return std::get_if<T>(&Purpose); }
  bool isNamed(StringRef Path) const {
    return as<AfterFixes>() ||
           (as<NamedByUser>() && as<NamedByUser>()->Paths.count(Path) != 0);
  }
  /// Whether the user is to hear of what else is wrong with the file.
  bool isAnsweredFor(StringRef Path) const {
    return !as<SideOfChange>() || as<SideOfChange>()->Edited.count(Path) != 0;
  }
  /// Empty if all of the file is to be checked.
  llvm::ArrayRef<ByteRange> changedIn(StringRef Path) const {
    if (!as<AfterFixes>())
      return {};
    return as<AfterFixes>()->Changed.find(Path)->second;
  }
  bool checksSlots() const {
    return as<SideOfChange>() ? as<SideOfChange>()->SlotsChanged
                              : !as<AfterFixes>();
  }
};

} // namespace paddle_tidy

#endif
