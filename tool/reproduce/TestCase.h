#ifndef PADDLE_TIDY_TOOL_REPRODUCE_TESTCASE_H
#define PADDLE_TIDY_TOOL_REPRODUCE_TESTCASE_H

#include "tool/analysis/FileResult.h"
#include "tool/support/Lines.h"

namespace paddle_tidy {

/// A test of large tensors runs only where this variable is set.
inline constexpr llvm::StringLiteral LargeTestsVariable =
    "PADDLE_TIDY_LARGE_TESTS";

/// A finding of the search, on its way to become a test.
struct TestCase {
  const CheckedFile *File;
  const Finding *Found;
  Position At;
  /// The call of a public function, in Python. Empty if none is plain.
  std::string PublicCall{};
  /// The module that `import paddle` may not bring in for it.
  std::string Module{};
  /// Where the test was written.
  std::string Path{};
};

/// `test_<operator>_<kind>`, in letters, digits and underscores.
std::string stemOf(const TestCase &Test);
/// The test's source. All text from the user's tree is a comment or a literal.
std::string sourceOf(const TestCase &Test);

} // namespace paddle_tidy

#endif
