#ifndef PADDLE_TIDY_TOOL_PARSE_PROTOHEADER_H
#define PADDLE_TIDY_TOOL_PARSE_PROTOHEADER_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace paddle_tidy {

/// Declares the enums, messages and accessors that protoc would generate from
/// \p Proto, which must be followed by a null byte. Paddle's core classes hold
/// these types, so without them most values would have no type.
std::string headerForProto(llvm::StringRef Proto);

} // namespace paddle_tidy

#endif
