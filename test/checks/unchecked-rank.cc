// RUN: %fix-and-run --era 2024 --checks paddle-unchecked-rank --unsafe --fires-more > %t.out
// RUN: %findings < %t.out
// RUN: %fixed < %t.out
#include "paddle/phi/core/kernel_support.h"
#include "trial.h"
using namespace phi;

void RowsInferMeta(const MetaTensor& x, const MetaTensor& y, const MetaTensor& z) {
  PADDLE_ENFORCE_GE(x.dims().size(), 1, errors::InvalidArgument("It has too few dimensions."));
  const auto x_dims = x.dims();
  // CHECK: PADDLE_ENFORCE_GE(x.dims().size(), 2, common::errors::InvalidArgument("The rank of Input(x) must be at least 2, {{.*}}", x.dims()));
  effects += x_dims[1];
  // FOUND: warning: with x of shape [2], 'x_dims' has no item 1: nothing tests the rank of Input(x)
  effects += x.dims()[0];
  if (y.dims().size() == 1) effects += y.dims()[0];
  PADDLE_ENFORCE_EQ(z.dims(), y.dims(), errors::InvalidArgument("The shapes differ."));
  if (y.dims().size() > 0) effects += z.dims()[0];
}

// A tensor of rank 0 may work although its shape is misread, so no guard refuses it.
void ImageInferMeta(const MetaTensor& x, const MetaTensor& y) {
  PADDLE_ENFORCE_GE(effects, 0, errors::InvalidArgument("Below zero, beside %d.", y.dims()[3]));
  const auto dims = x.dims();
  effects += dims[0];
  // FOUND: warning: with x of shape [], 'dims' has no item 0
  effects += dims[2];
  // FOUND: note: it also breaks here
  // FOUND: note: no fix:
}

void DeepInferMeta(const MetaTensor& x) {
  PADDLE_ENFORCE_GE(x.dims().size(), 1, errors::InvalidArgument("It has too few dimensions."));
  effects += x.dims()[0] + (x.dims().size() > 3 ? x.dims()[3] : 1);
}

int main() {
  // CHECK: RowsInferMeta({{.*}}): passed, effects 7
  TRY(RowsInferMeta({{2, 3}}, {{1}}, {{1}}));
  // CHECK: RowsInferMeta({{.*}}): fired, effects 0 => InvalidArgument: The rank of Input(x) must be at least 2, {{.*}}[2].
  TRY_APART(RowsInferMeta({{2}}, {{1}}, {{1}}));
  // CHECK: ImageInferMeta({{.*}}): passed, effects 4
  TRY(ImageInferMeta({{1, 2, 3}}, {{1}}));
}
