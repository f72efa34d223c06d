#ifndef PADDLE_TIDY_CHECKS_ENGINE_STYLEFINDER_H
#define PADDLE_TIDY_CHECKS_ENGINE_STYLEFINDER_H

#include "llvm/ADT/StringMap.h"
#include <memory>
#include <string>

namespace clang::format {
struct FormatStyle;
} // namespace clang::format

namespace paddle_tidy {

/// Finds the .clang-format that governs a file, once for each directory.
class StyleFinder {
public:
  struct Result {
    /// Null if there is no usable style.
    const clang::format::FormatStyle *Style = nullptr;
    /// Equal for styles that format alike.
    llvm::StringRef Fingerprint;
    /// Set the first time that a directory's style turns out broken.
    std::string Error;
  };

  Result find(llvm::StringRef Path);

private:
  llvm::StringMap<Result> ByDirectory;
  llvm::StringMap<std::shared_ptr<clang::format::FormatStyle>> ByText;
};

} // namespace paddle_tidy

#endif
