// RUN: %fix-and-run --era 2024 --checks paddle-glued-words > %t.out
// RUN: %findings < %t.out
// RUN: %fixed < %t.out
#include "trial.h"

using common::errors::InvalidArgument;

void Glued(int which) {
  if (which == 0) PADDLE_THROW(InvalidArgument("The rank must" "be two, not %d" "or more.", which));
  // FOUND: warning: adjacent literals join two words: 'mustbe' [paddle-glued-words]
  // CHECK: if (which == 0) PADDLE_THROW(InvalidArgument("The rank must " "be two, not %d " "or more.", which));
  if (which == 1) PD_THROW("The weights", "should be sorted.");
  // FOUND: warning: adjacent literals join two words: 'weightsshould'
  // CHECK: if (which == 1) PD_THROW("The weights ", "should be sorted.");
}

void Meant(int which) {
  if (which == 0) PD_THROW("See https://example.org/guides/operators/err" "ors/index.html for more.");
  if (which == 1) PD_THROW("Set FLAGS_use_" "cache before the run.");
  if (which == 2) PADDLE_THROW(InvalidArgument("The %d" "th dimen" "sion is wrong.", which));
  if (which == 3) PD_THROW("This can" "not be done.\n" "Try another way.");
  if (which == 4) PD_THROW("Call Set" "Weight first, as in SetWeight(1).");
}

int main() { TRY(Glued(0)); TRY(Glued(1)); TRY(Meant(2)); }
// CHECK: {{.*}} => InvalidArgument: The rank must be two, not 0 or more.
// CHECK-NEXT: {{.*}} => Streamed: The weights should be sorted.
