#ifndef PADDLE_TIDY_TOOL_CONFIG_EXCLUSION_H
#define PADDLE_TIDY_TOOL_CONFIG_EXCLUSION_H

#include "llvm/Support/Error.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/StringSaver.h"
#include <vector>

namespace paddle_tidy {

/// One entry of the option Exclude.
class Exclusion {
public:
  /// The entries of \p List, which is a value in \p Yaml, the text of the
  /// settings file \p Path. They point into \p Saver.
  static llvm::Expected<std::vector<Exclusion>>
  readAll(llvm::StringRef List, llvm::StringRef Yaml, llvm::StringRef Path,
          llvm::StringSaver &Saver);

  /// Whether it matches \p Path or a directory that holds it.
  bool covers(llvm::StringRef Path) const;
  /// Warns unless it matches something in \p Known or on the disk.
  void warnIfIdle(llvm::ArrayRef<std::string> Known) const;

private:
  bool matches(llvm::StringRef Relative) const;
  bool matchesOnDisk() const;

  llvm::StringRef Entry;
  llvm::StringRef SettingsPath;
  /// Ends in a slash.
  llvm::StringRef Directory;
  /// What all its matches start with.
  llvm::StringRef Stem;
  std::vector<llvm::GlobPattern> Readings;
};

} // namespace paddle_tidy

#endif
