#ifndef PADDLE_TIDY_TOOL_MODEL_FILELOWERER_H
#define PADDLE_TIDY_TOOL_MODEL_FILELOWERER_H

#include "matchers/model/Code.h"
#include "tool/parse/ParseSetup.h"
#include "tool/support/ResultCache.h"

namespace paddle_tidy::model {

/// Parses files in workers, lowers them, and keeps the result in the cache.
class FileLowerer {
public:
  /// \p Made holds texts that are on no disk.
  FileLowerer(const Request &Asked, Overlay Made);

  /// A unit for each of \p Paths. A file on which Clang fails is named in a
  /// warning, and defines nothing.
  llvm::Expected<std::vector<Unit>> lower(llvm::ArrayRef<std::string> Paths);

  size_t FilesParsed = 0;

private:
  /// Plans the parse of a file, and returns the key of its result.
  llvm::Expected<std::string> plan(StringRef Path, ParseJob &Job,
                                   const clang::CompilerInvocation *&Flags);

  const Request &Asked;
  const Overlay Made;
  IncludeScanner Scanner;
  SettingsFinder SettingsFiles;
  std::unique_ptr<ParseSetups> Setups;
  Invocation WithoutFlags;
  std::optional<ResultCache> Cache;
};

} // namespace paddle_tidy::model

#endif
