#ifndef PADDLE_TIDY_MATCHERS_CALLS_LIBRARIES_H
#define PADDLE_TIDY_MATCHERS_CALLS_LIBRARIES_H

#include "matchers/syntax/Tokens.h"

namespace paddle_tidy {

/// Whether \p Function is of CUDA or its libraries and, by its name, returns a
/// status.
bool returnsCudaStatus(StringRef Function);

enum class DeviceLibrary : std::uint8_t { None, Gpu, XpuOperators, XpuRuntime };

/// Whose status the function at \p Name returns. Their headers are mostly
/// missing, so its name must tell.
DeviceLibrary libraryCalledAt(const Tokens &Source, unsigned Name);

/// The parenthesis that opens the arguments of the function at \p Name.
unsigned argumentsOfCallAt(const Tokens &Source, unsigned Name);
/// Its name, as it is written there.
std::string libraryFunctionAt(const Tokens &Source, unsigned Name);

} // namespace paddle_tidy

#endif
