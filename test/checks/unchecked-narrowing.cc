// RUN: %fix-and-run --era 2024 --checks paddle-unchecked-narrowing --unsafe --fires-more > %t.out
// RUN: %findings < %t.out
// RUN: %fixed < %t.out
#include "paddle/phi/core/kernel_support.h"
#include "trial.h"
using namespace phi;

void CountInferMeta(const MetaTensor& x) {
  // CHECK: PADDLE_ENFORCE_LE(x.numel(), INT32_MAX, common::errors::InvalidArgument("The number of elements of Input(x) must fit in 32 bits, but received %s.", x.numel()));
  const int count = x.numel();
  // FOUND: warning: 'x.numel()' comes from the shape of Input(x), and is narrowed to 32 bits with no check
  effects = count;
}

void LaunchInferMeta(const MetaTensor& x) {
  // CHECK: PADDLE_ENFORCE_LE((x.numel() + 511) / 512, INT32_MAX, {{.*}}
  effects = static_cast<int>((x.numel() + 511) / 512);
  // FOUND: warning: '(x.numel() + 511) / 512' comes from the shape of Input(x)
}

void AreaInferMeta(const MetaTensor& x) {
  const int rows = x.dims()[0];
  const int columns = x.dims()[1];
  // CHECK: const int64_t area = static_cast<int64_t>(rows) * columns;
  const int64_t area = rows * columns;
  // FOUND: warning: 'rows * columns' multiplies dimensions in 32 bits and is widened only afterwards
  effects = area >> 30;
}

template <typename T> void Fill(T* out, int count) { effects = count; }
template <typename T> void FillAll(T* out, int count) {}
template <typename T> void FillAll(T* out, int64_t count) {}
template <typename T> struct Functor {
  DenseTensor x;
  void Run(T* out) {
    FillAll(out, x.numel() + 1);
    // CHECK: PADDLE_ENFORCE_LE(x.numel(), INT32_MAX, {{.*}}
    // CHECK-NEXT: Fill<T>(out, x.numel());
    Fill<T>(out, x.numel());
    // FOUND: warning: 'x.numel()' comes from the shape of Input(x)
  }
};
void RunInferMeta(const MetaTensor& x) { Functor<float>{x}.Run(nullptr); }

void SeldomInferMeta(const MetaTensor& x, bool wide) {
  const int count = x.numel();
  // FOUND: warning: 'x.numel()' comes from the shape of Input(x)
  // FOUND: note: no fix: the narrowed value is not always used
  if (wide) return;
  effects = count;
}

void ProductInferMeta(const MetaTensor& x, int* out) {
  const int64_t n = x.dims()[0], d = x.dims()[1];
  *out = n * d;
  // FOUND: warning: 'n * d' comes from the shape of Input(x)
  // FOUND: note: no fix: this size should be kept in an int64_t
}

void UnsignedInferMeta(const MetaTensor& x) {
  const int count = x.numel();
  // FOUND: warning: 'x.numel()' comes from the shape of Input(x)
  // FOUND: note: no fix: this size should be kept in an int64_t
  effects = (unsigned)count >> 8;
}

void LoopInferMeta(const MetaTensor& x) {
  int size = 1;
  for (int i = 0; i < x.dims().size(); ++i) size *= x.dims()[i];
  // FOUND: warning: 'size *= x.dims()[i]' comes from the shape of Input(x)
  effects = size;
}

#define PADDLE_ENFORCE_LE_INT_MAX(value, label) PADDLE_ENFORCE_LE(value, INT32_MAX, errors::InvalidArgument(label))
void ShorthandInferMeta(const MetaTensor& x, const MetaTensor& y, int* out) {
  if (y.numel() < INT32_MAX) *out = y.numel();
  // CHECK: PADDLE_ENFORCE_LE_INT_MAX(x.dims()[0] * x.dims()[1], "x.dims()[0] * x.dims()[1]");
  *out = x.dims()[0] * x.dims()[1];
  // FOUND: warning: 'x.dims()[0] * x.dims()[1]' comes from the shape of Input(x)
}

void RefusedInferMeta(const MetaTensor& x, int* out) {
  *out = x.numel();
  PADDLE_ENFORCE_LE_INT_MAX(x.numel(), "The input");
}

int main() {
  // CHECK: CountInferMeta({{.*}}): passed, effects 6
  TRY(CountInferMeta({{2, 3}}));
  // CHECK: CountInferMeta({{.*}}): fired, {{.*}} received 4294967296.
  TRY(CountInferMeta({{65536, 65536}}));
  // CHECK: LaunchInferMeta({{.*}}): passed, effects 8388608
  TRY(LaunchInferMeta({{65536, 65536}}));
  // CHECK: AreaInferMeta({{.*}}): passed, effects 4
  TRY(AreaInferMeta({{65536, 65536}}));
  // CHECK: RunInferMeta({{.*}}): passed, effects 6
  TRY(RunInferMeta({{2, 3}}));
  // CHECK: RunInferMeta({{.*}}): fired, {{.*}} received 4294967296.
  TRY(RunInferMeta({{65536, 65536}}));
  // CHECK: SeldomInferMeta({{.*}}): passed, effects 0
  TRY(SeldomInferMeta({{65536, 65536}}, true));
}
