// RUN: %fix-and-run --checks paddle-unsigned-index --unsafe > %t.out
// RUN: %findings < %t.out
// RUN: %fixed < %t.out
#include "trial.h"

namespace paddle {
void Feed(const framework::ExecutionContext& ctx, std::vector<int> list) {
  auto col = ctx.Attr<int>("col");
  // CHECK: PADDLE_ENFORCE_GE(col, 0, platform::errors::OutOfRange("Expected Attr(col) to be at least 0. But received %d.", col));
  // CHECK-NEXT: PADDLE_ENFORCE_LT(static_cast<size_t>(col), list.size(), platform::errors::OutOfRange("Too far."));
  PADDLE_ENFORCE_LT(static_cast<size_t>(col), list.size(), platform::errors::OutOfRange("Too far."));
  // FOUND: warning: a negative 'col' is reported as a huge number, since it is cast to unsigned [paddle-unsigned-index]
}

void Others(int n, int tested, unsigned plain, std::vector<int> list, framework::DDim shape) {
  if (n != 5) PADDLE_ENFORCE(list.size() > (size_t)(n + 1), "Too far.");
  // FOUND: warning: a negative '(n + 1)'
  // FOUND-NEXT: note: no fix: a check cannot stand just before this use
  if (tested < 0) return;
  PADDLE_ENFORCE_LT(static_cast<size_t>(tested), list.size());
  PADDLE_ENFORCE_LT(static_cast<size_t>(plain), list.size());
  PADDLE_ENFORCE_LT(static_cast<size_t>(shape.size()), list.size());
  PADDLE_ENFORCE_EQ(static_cast<size_t>(n), list.size());
  for (int i = 0; i < n; ++i) PADDLE_ENFORCE_LT(static_cast<size_t>(i), list.size());
}

void Signs(int nonzero, int positive, std::vector<int> list) {
  PADDLE_ENFORCE_NE(nonzero, 0);
  PADDLE_ENFORCE_LT(static_cast<size_t>(nonzero), list.size(), "Too far.");
  // FOUND: warning: a negative 'nonzero'
  PADDLE_ENFORCE_LT(0, positive);
  PADDLE_ENFORCE_LT(static_cast<size_t>(positive), list.size());
}
}  // namespace paddle

int main() {
  TRY(paddle::Feed({{}, {{"col", -1}}}, {1})); TRY(paddle::Feed({{}, {{"col", 0}}}, {1})); TRY(paddle::Feed({{}, {{"col", 1}}}, {1}));
}
// CHECK: {{.*}} => OutOfRange: Expected Attr(col) to be at least 0. But received -1.
