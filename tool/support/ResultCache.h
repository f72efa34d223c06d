#ifndef PADDLE_TIDY_TOOL_SUPPORT_RESULTCACHE_H
#define PADDLE_TIDY_TOOL_SUPPORT_RESULTCACHE_H

#include "tool/support/SharedText.h"
#include <optional>
#include <string>

namespace paddle_tidy {

using llvm::StringRef;

/// Results on disk, each under a hash of all that it depends on. Any trouble
/// with the cache is a miss.
class ResultCache {
public:
  /// Under $XDG_CACHE_HOME; nothing if there is no such place.
  static std::optional<ResultCache> open();

  /// \p Inputs holds all that the result depends on, except the program.
  std::string keyFor(StringRef Inputs) const;
  std::optional<SharedText> load(StringRef Key) const;
  void store(StringRef Key, StringRef Bytes);
  /// Drops the least recently used entries beyond the size limit.
  void prune() const;

private:
  ResultCache(std::string Directory, std::string Program)
      : Directory(std::move(Directory)), Program(std::move(Program)) {}
  std::string pathOf(StringRef Key) const;

  std::string Directory;
  std::string Program;
  bool HasStored = false;
  bool HasFailed = false;
};

} // namespace paddle_tidy

#endif
