// A fix must not hide a check that is already wrong.
// RUN: %fix-and-run > %t.out
// RUN: %fixed < %t.out
// RUN: FileCheck %s --check-prefix=NOTE < %t.out
#include "trial.h"

void Broken(int a, int b, std::string s) {
  PADDLE_ENFORCE("this is never reached in time");
  // NOTE: note: no fix: the message stands where the condition belongs, so the check never fires
  // CHECK: PADDLE_ENFORCE("this is never reached in time");
  PADDLE_ENFORCE(a, b, "the two sizes must be equal");
  // NOTE: note: no fix: a value stands where the message belongs, and the check never compares it
  // CHECK: PADDLE_ENFORCE(a, b, "the two sizes must be equal");
  PADDLE_ENFORCE(a, 4);
  // CHECK: PADDLE_ENFORCE(a, 4);
  PADDLE_ENFORCE_EQ(s, "abc");
  // CHECK: PADDLE_ENFORCE_EQ(s, "abc", paddle::platform::errors::InvalidArgument("Expected s to be equal to 'abc'."));
  PADDLE_ENFORCE_EQ(a, b, "the operator %s has a bad size.");
  // CHECK: PADDLE_ENFORCE_EQ(a, b, paddle::platform::errors::InvalidArgument("the operator %s has a bad size."));
  PADDLE_THROW(a > b, "the first size must be larger");
  // NOTE: note: no fix: PADDLE_THROW takes no condition
  // CHECK: PADDLE_THROW(a > b, "the first size must be larger");
}

int main() {
  TRY(Broken(1, 2, "abc")); TRY(Broken(0, 0, "abc")); TRY(Broken(1, 1, "x"));
}
