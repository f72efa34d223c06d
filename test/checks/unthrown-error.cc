// RUN: %fix-and-run --checks paddle-unthrown-error --unsafe --fires-more > %t.out
// RUN: %findings < %t.out
// RUN: %fixed < %t.out
// Without --unsafe, nothing changes.
// RUN: %fix-and-run --checks paddle-unthrown-error | not grep 'THROW(errors::Unimplemented'
#include "trial.h"

namespace errors = paddle::platform::errors;
using paddle::platform::ErrorSummary;

void Discarded(int n) {
  if (n == 1) errors::Unimplemented("One is not supported.");
  // FOUND: error: the error is built but never thrown [paddle-unthrown-error]
  // FOUND-NEXT: note: the fix is unsafe: code that ran on until now will stop
  // CHECK: if (n == 1) PADDLE_THROW(errors::Unimplemented("One is not supported."));
  switch (n) {
    case 2:
#ifndef NEVER
      ::paddle::platform::errors::NotFound("There is no %d.", n);
      // FOUND: error: the error is built but never thrown
      // CHECK: PADDLE_THROW(::paddle::platform::errors::NotFound("There is no %d.", n));
#endif
  }
  auto forgotten = errors::External("Nobody reads this.");
  // FOUND: error: the error is stored but never thrown
  // FOUND-NEXT: note: no fix: only the author knows where to throw it
}

struct Mapping {
  ~Mapping() {
    errors::Unavailable("Cannot unmap.");
    // FOUND: error: the error is built but never thrown
    // FOUND-NEXT: note: no fix: an exception must not leave a destructor
  }
};

ErrorSummary Used(int n) {
  (void)errors::External("On purpose.");
  auto kept = n ? errors::External("One.") : errors::NotFound("Other.");
  kept = errors::External("Assigned.");
  kept = ({ errors::External("The value of a block."); });
#define MAKE(text) errors::External(text);
  kept = MAKE("The value of a macro.")
  if (n > 5) PADDLE_THROW(kept);
  return errors::External("Returned.");
}

int main() { TRY(Discarded(0)); TRY(Discarded(1)); TRY(Discarded(2)); }
// CHECK: Discarded(0): passed, effects 0
// CHECK: Discarded(1): fired, effects 0 => Unimplemented: One is not supported.
// CHECK: Discarded(2): fired, effects 0 => NotFound: There is no 2.
