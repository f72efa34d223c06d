#ifndef PADDLE_TIDY_TOOL_ANALYSIS_ANALYSIS_H
#define PADDLE_TIDY_TOOL_ANALYSIS_ANALYSIS_H

#include "matchers/model/Breach.h"
#include "tool/analysis/FileResult.h"
#include "tool/analysis/Skipped.h"
#include "tool/analysis/Snapshot.h"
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
  /// Some file could not be checked, which has been reported.
  bool Incomplete = false;
  /// For the gate: the versions that it compared, and how many files differ.
  std::string Compared;
  /// The gate judged the index or a commit, which no fix on disk mends.
  bool IsOfStoredVersion = false;

  /// Reports why some file cannot be checked.
  void giveUpOn(const llvm::Twine &Problem);
};

/// Checks the files of \p Tree. It writes nothing to them.
llvm::Expected<Analysis> analyze(const Request &Asked, const Snapshot &Tree);

} // namespace paddle_tidy

#endif
