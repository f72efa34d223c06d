#ifndef PADDLE_TIDY_TOOL_REPRODUCE_TESTFILES_H
#define PADDLE_TIDY_TOOL_REPRODUCE_TESTFILES_H

#include "tool/reproduce/TestCase.h"
#include "llvm/Support/Error.h"

namespace paddle_tidy {

/// Writes each test into \p Directory, and sets its path. It replaces only the
/// file that it wrote for the same call, and only if nobody has edited that.
llvm::Error writeTests(StringRef Directory,
                       llvm::MutableArrayRef<TestCase> Tests);

} // namespace paddle_tidy

#endif
