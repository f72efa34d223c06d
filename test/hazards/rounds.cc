// One run of the program settles fixes that uncover or hold up others.
// RUN: %fix-and-run --era 2024 --unsafe --rounds 3 > %t.out
// RUN: %fixed < %t.out
// The patch holds every round.
// RUN: cd %t && grep -v -e '// RUN' -e '// CHECK' %s > src/old.cc
// RUN: %exits 1 paddle-tidy fix --unsafe --diff --checks=paddle-* src/old.cc > all.patch
// RUN: patch -p1 < all.patch && cmp src/old.cc src/rounds.cc
#include "glog/logging.h"
#include "trial.h"

using paddle::string::Sprintf;

void Rounds(int n, std::string name) {
  PADDLE_ENFORCE(n >= 1, "The size of {} must" "be at least 1.", name);
  // CHECK: PADDLE_ENFORCE_GE(n, 1, common::errors::InvalidArgument("The size of %s must " "be at least 1. But received n = %d.", name, n));
  PADDLE_ENFORCE_NE(n, 2, Sprintf("The name is {}.", name));
  // CHECK: PADDLE_ENFORCE_NE(n, 2, common::errors::InvalidArgument(Sprintf("The name is %s.", name)));
  PADDLE_ENFORCE_NE(n, 3, name.c_str());
  // CHECK: PADDLE_ENFORCE_NE(n, 3, common::errors::InvalidArgument("%s", name.c_str()));
  CHECK(n != 4) << "The size is not allowed: " << Sprintf("{}", n);
  // CHECK: PADDLE_ENFORCE_NE(n, 4, common::errors::InvalidArgument("The size is not allowed: %s", Sprintf("%d", n)));
}

int main() {
  static int n = 0;
  for (; n < 6; ++n) TRY(Rounds(n, "x"));
}
