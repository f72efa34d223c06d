#ifndef PADDLE_TIDY_MATCHERS_CALLS_LIBRARIES_H
#define PADDLE_TIDY_MATCHERS_CALLS_LIBRARIES_H

#include "matchers/syntax/Tokens.h"

namespace paddle_tidy {

/// The type of the status that \p Function returns, if it is one of CUDA's or
/// of its libraries'. Otherwise nothing.
StringRef cudaStatusOf(StringRef Function);

enum class DeviceLibrary : std::uint8_t { None, Gpu, XpuOperators, XpuRuntime };

/// The same for the call at \p Name, by any of the names that HIP and Paddle
/// have for that function. That of BKCL too.
StringRef statusTypeAt(const Tokens &Source, unsigned Name);

/// Whose status the function at \p Name returns. Their headers are mostly
/// missing, so its name must tell.
DeviceLibrary libraryCalledAt(const Tokens &Source, unsigned Name);

/// The parenthesis that opens the arguments of the function at \p Name.
unsigned argumentsOfCallAt(const Tokens &Source, unsigned Name);
/// Its name, as it is written there.
std::string libraryFunctionAt(const Tokens &Source, unsigned Name);

} // namespace paddle_tidy

#endif
