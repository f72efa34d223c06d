#ifndef PADDLE_TIDY_CHECKS_ENGINE_LEVEL_H
#define PADDLE_TIDY_CHECKS_ENGINE_LEVEL_H

#include "llvm/ADT/StringRef.h"
#include <array>
#include <cstdint>
#include <optional>

namespace paddle_tidy {

/// What a finding is worth, worst first.
enum class Level : std::uint8_t {
  /// The check or its message cannot work, prints garbage or misleads.
  Error,
  /// Whoever hits the failure lacks something that the fix supplies.
  Warning,
  /// A convention asks for it, and that person learns nothing new.
  Style
};

inline constexpr std::array AllLevels{Level::Error, Level::Warning,
                                      Level::Style};

inline llvm::StringRef nameOf(Level Severity) {
  return std::array{"error", "warning", "style"}[static_cast<size_t>(Severity)];
}

inline std::optional<Level> levelNamed(llvm::StringRef Name) {
  for (const Level Each : AllLevels)
    if (Name.trim().equals_insensitive(nameOf(Each)))
      return Each;
  return std::nullopt;
}

} // namespace paddle_tidy

#endif
