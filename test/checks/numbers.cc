// A literal has the value that the compiler gives it, in every check.
// RUN: %fix-and-run --checks 'paddle-*,-paddle-received-values' --unsafe > %t.out
// RUN: %findings < %t.out
// RUN: %fixed < %t.out
#include "trial.h"

namespace paddle {
void Agree(int n) {
  PADDLE_ENFORCE_EQ(n, 010, platform::errors::InvalidArgument("The count must be 8 in this mode."));
  PADDLE_ENFORCE_EQ(n, 010, platform::errors::InvalidArgument("The mode must be 010 in this file."));
  PADDLE_ENFORCE_EQ(n, 0b1000, platform::errors::InvalidArgument("The count must be 8 in this mode."));
}

void Disagree(int n) {
  PADDLE_ENFORCE_EQ(n, 0x10, platform::errors::InvalidArgument("The count must be 10 in this mode."));
  // FOUND: error: the message demands '10', but the check tests '== 16'
  // FOUND-NEXT: note: one repair: the message says '16'
}

void Zero(const std::vector<int>& v, int* p, bool ok) {
  auto m = v.size();
  PADDLE_ENFORCE_GE(m, 0x0, platform::errors::InvalidArgument("The size must not be negative."));
  // FOUND: error: an unsigned value is never below 0
  PADDLE_ENFORCE_EQ(ok || 0x0 || 0.0, true, platform::errors::InvalidArgument("The flag must be set in this mode."));
  // CHECK: PADDLE_ENFORCE_NOT_NULL(p, platform::errors::InvalidArgument("The pointer must be set here."));
  PADDLE_ENFORCE(p != 0x0, platform::errors::InvalidArgument("The pointer must be set here."));
  // FOUND: warning: plain PADDLE_ENFORCE
}
}  // namespace paddle

int main() {
  static int one = 1;
  TRY(paddle::Agree(8)); TRY(paddle::Disagree(10)); TRY(paddle::Disagree(16));
  TRY(paddle::Zero({}, nullptr, true)); TRY(paddle::Zero({}, &one, true));
}
// CHECK: {{.*}}Agree(8): passed{{.*}}
// CHECK: {{.*}}Disagree(10): fired{{.*}}
