// RUN: %fix-and-run --checks paddle-contradictory-message --unsafe > %t.out
// RUN: %findings < %t.out
// RUN: %fixed < %t.out
#include "trial.h"

void Disputed(int n, int rank, int limit) {
  PADDLE_ENFORCE_GE(n, 2, "The rank must be greater than 2.");
  // FOUND: warning: the message demands 'greater than 2', but the check tests '>= 2' [paddle-contradictory-message]
  // FOUND-NEXT: note: one repair: the message says 'at least'
  // FOUND-NEXT: note: one repair: the check tests '> 2'
  // FOUND-NEXT: note: no fix: either the message or the check may be wrong
  // CHECK: PADDLE_ENFORCE_GE(n, 2, "The rank must be greater than 2.");
  PADDLE_ENFORCE(8UL >= n, "It should be less " "than 8, but is %d.", n);
  // FOUND: warning: the message demands 'less than 8', but the check tests '<= 8'
  PADDLE_ENFORCE_LE(n, limit, "It must be < %d.", limit);
  // FOUND: warning: the message demands '< {}', but the check tests '<= limit'
  PADDLE_ENFORCE_GT(n, 2, "It cannot be less than 2.");
  // FOUND: error: the message demands 'not less than 2', but the check tests '> 2'
  PADDLE_ENFORCE_EQ(rank, 4, "The input should be 3-D.");
  // FOUND: error: the message demands '3-D', but the check tests '== 4'
}

void Wrong(int n, int limit) {
  PADDLE_ENFORCE_NE(n, limit, "Here n = %d, limit = %d.", limit, n);
  // FOUND: error: the message gives each of two values the other's name
  // CHECK: PADDLE_ENFORCE_NE(n, limit, "Here n = %d, limit = %d.", n, limit);
  PADDLE_ENFORCE_EQ(n, 4, "Expected %d, but received %d.", n, 4);
  // FOUND: error: the message swaps the expected and the received value
  // CHECK: PADDLE_ENFORCE_EQ(n, 4, "Expected %d, but received %d.", 4, n);
}

void Uncertain(int n, int m) {
  PADDLE_ENFORCE_GE(n, 2, "It must be greater than 1.");
  PADDLE_ENFORCE_GT(n, 1, "It must be at least 2.");
  PADDLE_ENFORCE_GE(n, 2, "It should be equal to or larger than 2.");
  PADDLE_ENFORCE_GE(n, 2, "It must be greater than 2 or equal to it.");
  PADDLE_ENFORCE_GE(n, 2, "It should be no less than 2.");
  PADDLE_ENFORCE_GE(n, 2, "When m is greater than 2, n is too small.");
  PADDLE_ENFORCE_LE(n, 4, "It should be 4.");
  PADDLE_ENFORCE_EQ(n, 4, "It should be 2 or 4.");
  PADDLE_ENFORCE_EQ(n, 1, "It should not have more than one input.");
  PADDLE_ENFORCE_EQ(n - m, 0, "The difference should be 2 less than before.");
  PADDLE_ENFORCE_GT(n, 0, "Ids must be >= 0, but the last is %d.", m);
  PADDLE_ENFORCE_EQ(n, 16, "It must be 0x10.");
  PADDLE_ENFORCE_EQ(n, 1024, "It must be 1 KB.");
  PADDLE_ENFORCE_EQ(n, 4, "It must be 3-channel images.");
  const int last = n - 1;
  PADDLE_ENFORCE_GE(last, 1, "The rank must be at least 2.");
  PADDLE_ENFORCE_LE(n, m, "It must be less than the end.");
  PADDLE_ENFORCE_EQ(n, m, "Expected %d, but received %d.", n, m);
}

int main() { TRY(Disputed(1, 4, 5)); TRY(Wrong(3, 5)); TRY(Wrong(4, 5)); }
// CHECK: Wrong(3, 5): fired, effects 0 => Legacy: Expected 4, but received 3.
