// A cast to bool hides nothing, so what a fix leaves is found again after it.
// RUN: %fix-and-run --era 2024 --checks paddle-bare-enforce,paddle-received-values > %t.out
// RUN: %findings < %t.out
// RUN: %fixed < %t.out
#include "trial.h"

using common::errors::InvalidArgument;

template <typename T>
void Scale(T k) {
  PADDLE_ENFORCE(k >= 0.0, "The factor must not be negative.");
  // FOUND: warning: plain PADDLE_ENFORCE in host code
  // FOUND: warning: the message prints none of the values compared
  // CHECK: PADDLE_ENFORCE_EQ(static_cast<bool>(k >= 0.0), true, "The factor must not be negative.");
}

void Written(int n) {
  PADDLE_ENFORCE_EQ(static_cast<bool>(n > 2), true, InvalidArgument("The count is too low."));
  // FOUND: warning: testing a comparison against true hides its two sides
  // FOUND: warning: the message prints none of the values compared
  // CHECK: PADDLE_ENFORCE_GT(n, 2, InvalidArgument("The count is too low. But received n = %d.", n));
  PD_CHECK(!static_cast<bool>(n > 8), "The count is too high.");
  // FOUND: warning: the message prints none of the values compared
  // CHECK: PD_CHECK(!static_cast<bool>(n > 8), "The count is too high. But received n = ", n, ".");
}

void Negated(int pin) {
  PADDLE_ENFORCE_EQ(!pin, true, InvalidArgument("It must not be set."));
  // FOUND: warning: the message prints none of the values compared
}

int main() { TRY(Scale(-1.0)); TRY(Written(1)); TRY(Written(9)); TRY(Negated(1)); }
// CHECK: {{.*}} => Streamed: The count is too high. But received n = 9.
