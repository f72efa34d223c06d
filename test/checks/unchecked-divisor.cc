// RUN: %fix-and-run --era 2024 --checks paddle-unchecked-divisor --unsafe --fires-more > %t.out
// RUN: %findings < %t.out
// RUN: %fixed < %t.out
#include "paddle/phi/core/kernel_support.h"
#include "trial.h"
using namespace phi;

inline int OutputSize(int size, int stride) {
  return (size - 1) / stride + 1;
  // FOUND: warning: the divisor 'stride' comes from Attr(strides)[0], and nothing excludes 0
}

inline int Share(int size, int parts) { return size / parts; }

void PoolInferMeta(const MetaTensor& x, const std::vector<int>& strides, int parts) {
  PADDLE_ENFORCE_GT(parts, 0, errors::InvalidArgument("No parts."));
  effects += OutputSize(x.dims()[0], strides[0]) + Share(8, parts);
}

void GroupInferMeta(const MetaTensor& x, int groups, int width) {
  PADDLE_ENFORCE_EQ(x.dims()[0], groups + width, errors::InvalidArgument("No match."));
  // CHECK: PADDLE_ENFORCE_NE(groups, 0, common::errors::InvalidArgument("Cannot divide by Attr(groups), which must not be 0, but received %s.", groups));
  // CHECK-NEXT: effects += x.dims()[0] % groups;
  effects += x.dims()[0] % groups;
  // FOUND: warning: the divisor 'groups' comes from Attr(groups)
  effects += 12 / groups;
  effects += x.numel() > 4 ? 12 / width : 0;
  // FOUND: warning: the divisor 'width' comes from Attr(width)
  // FOUND-NEXT: note: no fix: a check cannot stand just before this use
}

void GuardedInferMeta(const MetaTensor& x, int a, int b, int c, float scale, const std::vector<int>& steps) {
  for (size_t i = 0; i < steps.size(); ++i)
    PADDLE_ENFORCE_GT(steps[i], 0, errors::InvalidArgument("No step."));
  if (a == 0) return;
  effects += 8 / a + (b > 0 ? 8 / b : 0) + 8 / steps[0] + 8 / scale + 8 / x.dims()[0];
  effects += 8 / c;
  PADDLE_ENFORCE_GT(c, 0, errors::InvalidArgument("Too late."));
}

int main() {
  // CHECK: GroupInferMeta({{.*}}, 2, 1): passed, effects 7
  TRY(GroupInferMeta({{3}}, 2, 1));
  // CHECK: GroupInferMeta({{.*}}, -2, 5): passed, effects -5
  TRY(GroupInferMeta({{3}}, -2, 5));
  // CHECK: GroupInferMeta({{.*}}, 0, 3): fired, effects 0 => InvalidArgument: Cannot divide by Attr(groups), which must not be 0, but received 0.
  TRY_APART(GroupInferMeta({{3}}, 0, 3));
  // CHECK: PoolInferMeta({{.*}}, {0}, 2): fired, {{.*}}Attr(strides)[0]{{.*}}
  TRY_APART(PoolInferMeta({{3}}, {0}, 2));
}
