// RUN: %fix-and-run --era 2024 --checks paddle-unchecked-divisor --unsafe --fires-more > %t.out
// RUN: %findings < %t.out
// RUN: %fixed < %t.out
#include "paddle/phi/core/kernel_support.h"
#include "trial.h"
using namespace phi;

inline int OutputSize(int size, int stride) {
  return (size - 1) / stride + 1;
  // FOUND: warning: the divisor 'stride' comes from Attr(strides)[0], and nothing excludes 0
  // FOUND-NEXT: note: 'PoolInferMeta' is called with strides = [0]
  // FOUND-NEXT: note: that leads to 'OutputSize'
}

inline int Share(int size, int parts) { return size / parts; }

void PoolInferMeta(const MetaTensor& x, const std::vector<int>& strides, int parts) {
  if (parts == 0) PADDLE_THROW(errors::InvalidArgument("No parts."));
  effects += OutputSize(x.dims()[0], strides[0]) + Share(8, parts);
}

void GroupInferMeta(const MetaTensor& x, int groups, int width) {
  PADDLE_ENFORCE_GE(groups, 0, errors::InvalidArgument("This lets 0 through."));
  // CHECK: PADDLE_ENFORCE_GT(groups, 0, common::errors::InvalidArgument("Attr(groups) must be greater than 0, but received %s.", groups));
  // CHECK-NEXT: effects += int64_t{0}
  effects += int64_t{0}
             + x.dims()[0] % (2 * groups);
  // FOUND: warning: the divisor 'groups' comes from Attr(groups)
  effects += 12 / groups;
  effects += x.numel() > 3 ? 12 / width : 0;
  // FOUND: warning: the divisor 'width' comes from Attr(width)
  // FOUND: note: no fix: a check cannot stand just before this use
}

// No guard may stand before a division that is not sure to run.
#define TIMES(n) for (int i = 0; i < (n); ++i)
#define SOMETIMES(value) (void)(value)
void SeldomInferMeta(const MetaTensor& x, bool often, int a, int b, int c, int d) {
  effects += often and 8 % a == 0;
  // FOUND: warning: the divisor 'a'
  // FOUND: note: no fix: a check cannot stand
  TIMES(often) effects += 8 / b;
  // FOUND: warning: the divisor 'b'
  // FOUND: note: no fix: a check cannot stand
  // The model sees that these two always run, and guards the attributes first of all.
  // CHECK: PADDLE_ENFORCE_NE(c, 0, {{.*}}
  SOMETIMES(8 / c);
  // FOUND: warning: the divisor 'c'
  // CHECK-NEXT: PADDLE_ENFORCE_NE(d, 0, {{.*}}
  // CHECK-NEXT: effects += often {{.*}}
  int e = d, f = 8 / e;
  // FOUND: warning: the divisor 'e' comes from Attr(d)
  effects += f;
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
  // CHECK: GroupInferMeta({{.*}}, 2, 0): passed, effects 9
  TRY(GroupInferMeta({{3}}, 2, 0));
  // CHECK: GroupInferMeta({{.*}}, 0, 3): fired, effects 0 => InvalidArgument: Attr(groups) must be greater than 0, but received 0.
  TRY_APART(GroupInferMeta({{3}}, 0, 3));
  // CHECK: SeldomInferMeta({{.*}}): passed, effects 4
  TRY(SeldomInferMeta({{3}}, false, 0, 0, 1, 2));
  // CHECK: PoolInferMeta({{.*}}, {0}, 2): fired, {{.*}}Each item of Attr(strides) must be greater than 0, but received 0.
  TRY_APART(PoolInferMeta({{3}}, {0}, 2));
}
