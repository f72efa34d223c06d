#ifndef PADDLE_TIDY_TOOL_CONFIG_SETTINGS_H
#define PADDLE_TIDY_TOOL_CONFIG_SETTINGS_H

#include "checks/engine/Reviewer.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/GlobPattern.h"
#include <memory>

namespace paddle_tidy {

/// The checks and options in force in some directory.
struct Settings {
  Reviewer Review;
  /// The names of its checks for each language, which outlive it.
  std::vector<StringRef> Checks;
  std::vector<StringRef> PythonChecks;
  std::vector<std::string> FlagsBefore;
  std::vector<std::string> FlagsAfter;
  /// Equal for settings that act alike.
  std::string Fingerprint;
  /// Each matches what follows its directory in a path.
  std::vector<std::pair<std::string, llvm::GlobPattern>> Exclusions;
  /// What the gate compares with where pre-commit gives it no range.
  std::string UpstreamBranch;

  bool excludes(StringRef Path) const;
};

/// Reads `.paddle-tidy` files, each once.
class SettingsFinder {
public:
  /// \p Checks are the globs of the command line, which apply last.
  explicit SettingsFinder(std::string Checks);
  ~SettingsFinder();

  /// Fails if the command line names an unknown check.
  llvm::Error validate() const;
  /// The settings from the nearest file at or above \p Directory.
  llvm::Expected<const Settings *> find(StringRef Directory);

private:
  struct Loaded;
  llvm::Expected<std::shared_ptr<Loaded>> load(StringRef Directory);

  std::string Checks;
  llvm::StringMap<std::shared_ptr<Loaded>> ByDirectory;
};

} // namespace paddle_tidy

#endif
