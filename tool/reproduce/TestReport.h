#ifndef PADDLE_TIDY_TOOL_REPRODUCE_TESTREPORT_H
#define PADDLE_TIDY_TOOL_REPRODUCE_TESTREPORT_H

#include "tool/analysis/Analysis.h"
#include "tool/reproduce/TestRunner.h"

namespace paddle_tidy {

/// A line for each finding on stdout, and a summary on stderr. \p Results has
/// one for each of \p Tests, or none if they were not run.
void printTests(const Analysis &Done, llvm::ArrayRef<TestCase> Tests,
                llvm::ArrayRef<TestResult> Results,
                llvm::ArrayRef<TestCase> Uncallable);

} // namespace paddle_tidy

#endif
