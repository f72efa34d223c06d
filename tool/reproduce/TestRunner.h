#ifndef PADDLE_TIDY_TOOL_REPRODUCE_TESTRUNNER_H
#define PADDLE_TIDY_TOOL_REPRODUCE_TESTRUNNER_H

#include "tool/config/CommandLine.h"
#include "tool/reproduce/TestCase.h"
#include "llvm/Support/Error.h"

namespace paddle_tidy {

struct TestResult {
  /// As in run_test.py.
  enum class Verdict : std::uint8_t { Failed, Passed, Skipped };

  Verdict Judged = Verdict::Failed;
  /// A few words, by which the summary counts: "died", "needs a device".
  std::string Outcome;
  /// The signal, or the first line of the exception.
  std::string Detail;
};

/// Fails unless the Python of --python imports Paddle within a test's limits.
llvm::Error tryPaddle(const Request &Asked);

/// Runs each written test in a process of its own.
llvm::Expected<std::vector<TestResult>>
runTests(const Request &Asked, llvm::ArrayRef<TestCase> Tests);

} // namespace paddle_tidy

#endif
