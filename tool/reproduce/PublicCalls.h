#ifndef PADDLE_TIDY_TOOL_REPRODUCE_PUBLICCALLS_H
#define PADDLE_TIDY_TOOL_REPRODUCE_PUBLICCALLS_H

#include "tool/config/CommandLine.h"
#include "tool/reproduce/TestCase.h"
#include "llvm/Support/Error.h"

namespace paddle_tidy {

/// Gives a public call to each test whose operator has a plain wrapper in its
/// tree. It reads the wrappers, and runs none.
llvm::Error findPublicCalls(const Request &Asked,
                            llvm::MutableArrayRef<TestCase> Tests);

} // namespace paddle_tidy

#endif
