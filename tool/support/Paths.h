#ifndef PADDLE_TIDY_TOOL_SUPPORT_PATHS_H
#define PADDLE_TIDY_TOOL_SUPPORT_PATHS_H

#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"
#include <map>
#include <optional>
#include <vector>

namespace paddle_tidy {

using llvm::StringRef;

/// Texts that stand in place of the files on disk, by absolute path.
using Overlay = std::map<std::string, std::string, std::less<>>;

/// \p Name inside \p Directory, without `.` and `..`. An absolute name stays.
std::string joinPath(StringRef Directory, StringRef Name);
const std::string &workingDirectory();
/// An absolute path as the user sees it: relative to the working directory.
std::string displayPath(StringRef Path);
bool isWithin(StringRef Path, StringRef Directory);

/// The nearest directory at or above \p Directory that holds \p Name, if any.
StringRef nearestWith(StringRef Directory, StringRef Name);

struct TextFile {
  /// Null if the file cannot be read as text.
  std::unique_ptr<llvm::MemoryBuffer> Buffer;
  std::string Problem;
};

TextFile readText(StringRef Path, const Overlay &Texts = {});
/// Like readText, with the limit on a source's size whatever the file's name.
TextFile readSource(StringRef Path, const Overlay &Texts = {},
                    std::optional<uint64_t> KnownSize = std::nullopt);

/// Whether a source is generated, by its name and first lines. It need not be
/// fit to read as a whole.
bool opensAsGenerated(StringRef Path, const Overlay &Texts);

} // namespace paddle_tidy

#endif
