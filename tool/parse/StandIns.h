#ifndef PADDLE_TIDY_TOOL_PARSE_STANDINS_H
#define PADDLE_TIDY_TOOL_PARSE_STANDINS_H

#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>

namespace paddle_tidy {

/// Where the files that exist only inside a parse appear to be.
inline constexpr llvm::StringLiteral VirtualRoot = "/paddle-tidy.virtual";
/// Hides the CUDA toolkit and the heaviest libraries, even if the flags name
/// them.
inline constexpr llvm::StringLiteral ReplacedDirectory =
    "/paddle-tidy.virtual/replaced";
/// Hides the machine's own third-party headers, but none that the flags name.
inline constexpr llvm::StringLiteral FallbackDirectory =
    "/paddle-tidy.virtual/fallback";

/// Holds the C and C++ libraries, unless the machine's are asked for.
inline constexpr llvm::StringLiteral LibraryDirectory =
    "/paddle-tidy.virtual/system";

/// Holds Paddle's own headers, for a tree that only depends on Paddle.
inline constexpr llvm::StringLiteral DependencyDirectory =
    "/paddle-tidy.virtual/dependency";
/// One of those, which declares what all of them do.
inline constexpr llvm::StringLiteral PaddleStandIn =
    "/paddle-tidy.virtual/dependency/paddle/extension.h";

/// Shortens the macro behind Paddle's comparisons, for a parse for facts.
inline constexpr llvm::StringLiteral LeanComparison =
    "/paddle-tidy.virtual/comparison.h";

/// Makes each registration of a kernel plain, for a parse for the model.
inline constexpr llvm::StringLiteral LeanRegistry =
    "/paddle-tidy.virtual/registry.h";

/// Makes the checks of PaddleStandIn throw, for the same.
inline constexpr llvm::StringLiteral ThrowingChecks =
    "/paddle-tidy.virtual/checks.h";

inline constexpr llvm::StringLiteral BlasStandIn =
    "/paddle-tidy.virtual/cblas.h";

/// The text that stands in for a third-party or generated header, if any.
/// Stand-ins are small, and make the facts the same on every machine.
std::optional<std::string> standInFor(llvm::StringRef Path);

/// The same for a library that the tree holds a copy of. It goes with the
/// built-in C++ library.
std::optional<std::string> standInForVendored(llvm::StringRef Path);

/// The .proto file behind a generated header that has not been built, if any.
std::optional<std::string> protoBehind(llvm::StringRef Path);

} // namespace paddle_tidy

#endif
