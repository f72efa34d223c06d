#ifndef PADDLE_TIDY_TOOL_MODEL_FILELOWERER_H
#define PADDLE_TIDY_TOOL_MODEL_FILELOWERER_H

#include "matchers/model/Code.h"
#include "tool/parse/ParseSetup.h"
#include "tool/support/ResultCache.h"

namespace paddle_tidy::model {

/// What the parts of a run share.
struct Workspace {
  const Request &Asked;
  const Overlay &Texts;
  IncludeScanner &Scanner;
  SettingsFinder &SettingsFiles;
  ParseSetups &Setups;
  /// It may be null.
  ResultCache *Cache;
};

/// A file, as one build sees it.
struct FileInBuild {
  std::string Path;
  /// A header with device code, which a CUDA source has asked for.
  bool AsCuda = false;

  bool operator<(const FileInBuild &Other) const {
    return std::tie(Path, AsCuda) < std::tie(Other.Path, Other.AsCuda);
  }
};

/// Parses files in workers, lowers them, and keeps the result in the cache.
class FileLowerer {
public:
  explicit FileLowerer(const Workspace &Shared) : Shared(Shared) {}

  /// A hash of all that the unit of \p File depends on. It is empty if that
  /// cannot be told.
  llvm::Expected<StringRef> digestOf(const FileInBuild &File);
  /// A unit for each of \p Files. One on which Clang fails is named in a
  /// warning, and defines nothing.
  llvm::Expected<std::vector<Unit>> lower(llvm::ArrayRef<FileInBuild> Files);

  size_t FilesParsed = 0;

private:
  struct Plan {
    /// Null if the file cannot be read.
    const ParseSetup *Setup = nullptr;
    IncludeGraph::Node *Target = nullptr;
    IncludeGraph::Node *Root = nullptr;
    /// What it counts on its includers for.
    std::vector<IncludeGraph::Node *> Core;
    std::string Digest;
  };

  llvm::Expected<const Plan *> planFor(const FileInBuild &File);
  static ParseJob jobFor(const Plan &Planned);

  const Workspace &Shared;
  std::map<FileInBuild, Plan> Plans;
};

} // namespace paddle_tidy::model

#endif
