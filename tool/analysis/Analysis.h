#ifndef PADDLE_TIDY_TOOL_ANALYSIS_ANALYSIS_H
#define PADDLE_TIDY_TOOL_ANALYSIS_ANALYSIS_H

#include "checks/engine/CatalogFinder.h"
#include "matchers/model/Breach.h"
#include "tool/analysis/FileResult.h"
#include "tool/analysis/Skipped.h"
#include "tool/analysis/Snapshot.h"
#include "tool/analysis/TreeIndex.h"
#include "tool/config/CommandLine.h"
#include "llvm/Support/Error.h"

namespace paddle_tidy {

struct Analysis {
  /// The files that hold checks, in the order of their paths.
  std::vector<CheckedFile> Files;
  /// The texts that stood in place of the disk's.
  Overlay Texts;
  Skipped PassedOver;
  /// How many of them neither the text nor the cache settled.
  size_t FilesParsed = 0;
  /// How many operators the model ran, and where it lost one on some device.
  size_t Operators = 0;
  std::vector<model::Loss> Losses;
  /// The indices of the replays whose outcome it could not see.
  std::vector<unsigned> Unsettled;
  /// Some file could not be checked, which has been reported.
  bool Incomplete = false;
  /// For the gate: the versions that it compared, and how many files differ.
  std::string Compared;
  /// The gate judged the index or a commit, which no fix on disk mends.
  bool IsOfStoredVersion = false;
  /// The options by which the gate compares the same versions again.
  std::vector<std::string> SideOptions;

  /// Reports why the file \p Path of \p Tree cannot be checked.
  void giveUpOn(const Snapshot &Tree, StringRef Path,
                const llvm::Twine &Problem);
};

/// What has been read of one version of a tree, for several analyses of it.
struct TreeReader {
  explicit TreeReader(const Overlay &Texts)
      : Scanner(Texts), Catalogs(&Texts), Slots(Texts, Scanner) {}

  IncludeScanner Scanner;
  CatalogFinder Catalogs;
  TreeIndex Slots;
};

/// None if \p Asked wants to do without.
std::optional<ResultCache> cacheFor(const Request &Asked);

/// Checks the files of \p Tree. It writes nothing to them.
llvm::Expected<Analysis> analyze(const Request &Asked, const Snapshot &Tree);
llvm::Expected<Analysis> analyze(const Request &Asked, const Snapshot &Tree,
                                 TreeReader &Reader);

} // namespace paddle_tidy

#endif
