#ifndef PADDLE_TIDY_TOOL_CONFIG_SETTINGS_H
#define PADDLE_TIDY_TOOL_CONFIG_SETTINGS_H

#include "checks/engine/Reviewer.h"
#include "tool/config/Exclusion.h"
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
  /// Equal for settings that act alike, or differ only in their Cap.
  std::string Fingerprint;
  /// The level of all its checks of C++, or `style` if they have several.
  Level Cap = Level::Style;
  std::vector<Exclusion> Exclusions;
  /// What the gate compares with where pre-commit gives it no range.
  std::string UpstreamBranch;
  /// For the checks of Python files; each of the others has its own.
  Level Lowest = Level::Style;
  bool DividesByDimensions = false;

  bool excludes(StringRef Path) const;
  bool hasChecks() const { return !Checks.empty() || !PythonChecks.empty(); }
};

/// Reads `.paddle-tidy` files, each once.
class SettingsFinder {
public:
  /// \p Checks and \p Lowest are from the command line, and apply last.
  explicit SettingsFinder(std::string Checks,
                          std::optional<Level> Lowest = std::nullopt);
  ~SettingsFinder();

  /// Fails if the command line names an unknown check.
  llvm::Error validate() const;
  /// The settings from the nearest file at or above \p Directory.
  llvm::Expected<const Settings *> find(StringRef Directory);
  /// Warns of each entry of Exclude, in the files read so far, that matches
  /// nothing. \p Known are some paths that exist.
  void warnOfIdleExclusions(llvm::ArrayRef<std::string> Known) const;

private:
  struct Loaded;
  llvm::Expected<std::shared_ptr<Loaded>> load(StringRef Directory);

  std::string Checks;
  std::optional<Level> Lowest;
  llvm::StringMap<std::shared_ptr<Loaded>> ByDirectory;
  std::vector<Exclusion> AllExclusions;
  /// Holds the text that they point into.
  llvm::BumpPtrAllocator Memory;
};

} // namespace paddle_tidy

#endif
