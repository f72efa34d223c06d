// RUN: %fix-and-run --era 2024 --checks paddle-unchecked-narrowing --unsafe --fires-more > %t.out
// RUN: %findings < %t.out
// RUN: %fixed < %t.out
#include "paddle/phi/core/kernel_support.h"
#include "trial.h"
using namespace phi;

void Count(const DenseTensor& x) {
  // CHECK: PADDLE_ENFORCE_LE(x.numel(), INT32_MAX, common::errors::InvalidArgument("The tensor is too large: x.numel() must fit in 32 bits, but received %s.", x.numel()));
  const int count = x.numel();
  // FOUND: warning: 'x.numel()' comes from a number of elements, and is narrowed to 32 bits with no check
  effects = count;
}

void Launch(const DenseTensor& x) {
  // CHECK: PADDLE_ENFORCE_LE((x.numel() + 511) / 512, INT32_MAX, {{.*}}
  effects = static_cast<int>((x.numel() + 511) / 512);
  // FOUND: warning: '(x.numel() + 511) / 512' comes from a number of elements
}

void Area(const DenseTensor& x) {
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
    // FOUND: warning: 'x.numel()' comes from a number of elements
  }
};
void Run(const DenseTensor& x) { Functor<float>{x}.Run(nullptr); }

void Seldom(const DenseTensor& x, bool small) {
  const int count = x.numel();
  // FOUND: warning: 'x.numel()' comes from a number of elements
  // FOUND-NEXT: note: no fix: the narrowed value is not always used
  if (small) {
    effects = count;
  }
}

void Product(const DenseTensor& x) {
  const int64_t n = x.dims()[0], d = x.dims()[1];
  // CHECK: PADDLE_ENFORCE_LE((n * d), INT32_MAX, {{.*}}
  effects = n * d;
  // FOUND: warning: 'n * d' comes from a product of dimensions
}

#define PADDLE_ENFORCE_LE_INT_MAX(value, label) PADDLE_ENFORCE_LE(value, INT32_MAX, errors::InvalidArgument(label))
void Shorthand(const DenseTensor& x, const DenseTensor& y) {
  // CHECK: PADDLE_ENFORCE_LE_INT_MAX(x.dims()[0] * x.dims()[1], "x.dims()[0] * x.dims()[1]");
  effects = x.dims()[0] * x.dims()[1];
  // FOUND: warning: 'x.dims()[0] * x.dims()[1]' comes from a product of dimensions
  if (y.numel() < INT32_MAX) effects = y.numel();
}

int main() {
  // CHECK: Count({{.*}}): passed, effects 6
  TRY(Count({{2, 3}}));
  // CHECK: Count({{.*}}): fired, {{.*}} received 4294967296.
  TRY(Count({{65536, 65536}}));
  // CHECK: Launch({{.*}}): passed, effects 8388608
  TRY(Launch({{65536, 65536}}));
  // CHECK: Area({{.*}}): passed, effects 4
  TRY(Area({{65536, 65536}}));
  // CHECK: Run({{.*}}): passed, effects 6
  TRY(Run({{2, 3}}));
  // CHECK: Run({{.*}}): fired, {{.*}} received 4294967296.
  TRY(Run({{65536, 65536}}));
  // CHECK: Seldom({{.*}}): passed, effects 0
  TRY(Seldom({{65536, 65536}}, false));
}
