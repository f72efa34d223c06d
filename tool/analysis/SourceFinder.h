#ifndef PADDLE_TIDY_TOOL_ANALYSIS_SOURCEFINDER_H
#define PADDLE_TIDY_TOOL_ANALYSIS_SOURCEFINDER_H

#include "tool/analysis/Skipped.h"
#include "tool/analysis/Snapshot.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace paddle_tidy {

struct SourceListing {
  std::vector<std::string> Paths;
  NamedByUser Named;
  Skipped PassedOver;
  /// Some directory could not be listed, which has been reported.
  bool Incomplete = false;
};

/// The C++, CUDA and Python files at or under \p Paths, by their real paths and
/// sorted. Below a directory it passes over `third_party`, other repositories
/// and what git ignores.
llvm::Expected<SourceListing>
findSourceFiles(llvm::ArrayRef<std::string> Paths);

/// The files below \p Root that tell about the others, and are only read. It
/// warns of nothing, and enters other repositories.
std::vector<std::string> listForIndex(const std::string &Root,
                                      bool (*IsWanted)(llvm::StringRef));

/// Whether a directory between \p Root and \p Path holds other people's code.
bool isThirdParty(llvm::StringRef Path, llvm::StringRef Root);

} // namespace paddle_tidy

#endif
