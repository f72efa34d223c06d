#ifndef PADDLE_TIDY_TOOL_SNAPSHOT_H
#define PADDLE_TIDY_TOOL_SNAPSHOT_H

#include "tool/Skipped.h"
#include <map>
#include <set>
#include <string>
#include <vector>

namespace paddle_tidy {

/// Texts that stand in place of the files on disk, by absolute path.
using Overlay = std::map<std::string, std::string, std::less<>>;

/// Some files to check, in some version of their tree.
struct Snapshot {
  std::vector<std::string> Paths;
  Overlay Texts;
  /// The paths that the user gave. Such a file is never skipped.
  std::set<std::string, std::less<>> Named;
  Skipped PassedOver;
  /// Some directory could not be listed, which has been reported.
  bool Incomplete = false;
  /// The top of the checkout, for a change. Any file below it is then checked
  /// for its slots, since a declaration may have changed under it.
  std::string Root;
  bool ChecksSlots = true;
  /// If not empty, a file needs no findings unless a call in it has one of
  /// these hashes, for its condition or its wording.
  std::set<std::string> OnlyHashes;
  bool ListsConditions = false;

  /// It is the version before a change.
  bool isOldSide() const { return !OnlyHashes.empty(); }
};

} // namespace paddle_tidy

#endif
