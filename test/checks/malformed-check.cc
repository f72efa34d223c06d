// RUN: %tree && %exits 1 paddle-tidy check --checks=-*,paddle-malformed-check %s -- -I. | %findings
// RUN: %exits 1 paddle-tidy fix --unsafe --diff --checks=-*,paddle-malformed-check %s -- -I. | count 0
// No fix of another check hides a fault.
// RUN: cp %s fixed.cc && %exits 1 paddle-tidy fix --unsafe fixed.cc -- -I.
// RUN: %exits 1 paddle-tidy check --checks=-*,paddle-malformed-check fixed.cc -- -I. | %findings
#include "paddle/fluid/framework/operator.h"

namespace errors = paddle::platform::errors;
int Next();

void Wrong(int a, int b, std::string s, std::vector<int> v) {
  PADDLE_ENFORCE("The type is not supported.");
  // FOUND: error: the message stands where the condition belongs, so the check never fires [paddle-malformed-check]
  PADDLE_ENFORCE(a, b, "The sizes must be equal.");
  // FOUND: error: a value stands where the message belongs, and the check never compares it
  PADDLE_ENFORCE(a, b);
  // FOUND: error: a value stands where the message belongs
  PADDLE_ENFORCE_EQ(v.size(), v.size(), errors::External("Sizes differ."));
  // FOUND: error: a value is compared with itself
  PADDLE_ENFORCE_EQ(a > 0 && v[b] == v[b], true, errors::External("Items differ."));
  // FOUND: error: a value is compared with itself
  PADDLE_ENFORCE(true, errors::Unimplemented("Not supported."));
  // FOUND: error: the condition is a constant, so the check never fires
  PADDLE_ENFORCE(1, "Not supported.");
  // FOUND: error: the condition is a constant, so the check never fires
  PADDLE_ENFORCE_EQ(0 <= a < b, true, errors::External("Out of range."));
  // FOUND: error: the comparisons are chained
  PADDLE_ENFORCE_GE(v.size(), 0, errors::External("It is empty."));
  // FOUND: error: an unsigned value is never below 0, so the check never fires
  PADDLE_ENFORCE(0 <= a < b, "Out of range.");
  // FOUND: error: the comparisons are chained, so the second one compares a bool
  PADDLE_ENFORCE(s == "max" || "avg", "Unknown mode.");
  // FOUND: error: one side of '||' is a constant, so it is always true
  PADDLE_ENFORCE(a != 1 || a != 2, "It is 1 or 2.");
  // FOUND: error: one of the two tests of a is always true
  PADDLE_ENFORCE(a = 1, "It must be 1.");
  // FOUND: error: the condition assigns, where
  PADDLE_ENFORCE_NOT_NULL(&v, "It is null.");
  // FOUND: error: the address of a variable is never null
  PADDLE_THROW(a > b, "It is too small.");
  // FOUND: error: PADDLE_THROW takes no condition, so it always throws
}

void Right(float x, std::string s, const char* text, paddle::framework::DDim shape) {
  PADDLE_ENFORCE_EQ(x, x, errors::External("It is no number."));
  PADDLE_ENFORCE_NE(Next(), Next(), errors::External("It repeats."));
  PADDLE_ENFORCE_EQ(s, "abc");
  PADDLE_ENFORCE(x > 0, text, 3);
  PADDLE_ENFORCE_GE(shape.size(), 0, errors::External("The rank is unknown."));
  PADDLE_ENFORCE(x < 1 == s.empty(), "They go together.");
  PADDLE_ENFORCE(false, "Not reached.");
}
