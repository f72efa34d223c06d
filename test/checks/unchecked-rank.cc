// RUN: %fix-and-run --era 2024 --checks paddle-unchecked-rank --unsafe --fires-more > %t.out
// RUN: %findings < %t.out
// RUN: %fixed < %t.out
#include "paddle/phi/core/kernel_support.h"
#include "trial.h"
using namespace phi;

void RowsInferMeta(const MetaTensor& x, const MetaTensor& y, const MetaTensor& z) {
  const auto x_dims = x.dims();
  // CHECK: PADDLE_ENFORCE_GT(x_dims.size(), 1, common::errors::InvalidArgument("The rank of Input(x) must be at least 2, but its shape is [%s].", x_dims));
  effects += x_dims[1];
  // FOUND: warning: dimension 1 of Input(x) is read, and nothing tests its rank
  effects += x.dims()[0];
  if (y.dims().size() == 1) effects += y.dims()[0];
  PADDLE_ENFORCE_EQ(z.dims(), y.dims(), errors::InvalidArgument("The shapes differ."));
  effects += z.dims()[0];
}

void ImageInferMeta(const MetaTensor& x, const MetaTensor& y, bool deep) {
  PADDLE_ENFORCE_GE(effects, 0, errors::InvalidArgument("Below zero, beside %d.", y.dims()[3]));
  const auto dims = x.dims();
  // CHECK: PADDLE_ENFORCE_GT(dims.size(), 2, {{.*}} must be at least 3, {{.*}}
  effects += dims[0];
  // FOUND: warning: dimension 0 of Input(x) is read
  effects += dims[2];
  if (deep) effects += dims[3];
}

int main() {
  // CHECK: RowsInferMeta({{.*}}): passed, effects 7
  TRY(RowsInferMeta({{2, 3}}, {{1}}, {{1}}));
  // CHECK: RowsInferMeta({{.*}}): fired, effects 0 => InvalidArgument: The rank of Input(x) must be at least 2, but its shape is [2].
  TRY_APART(RowsInferMeta({{2}}, {{1}}, {{1}}));
  // CHECK: ImageInferMeta({{.*}}): passed, effects 4
  TRY(ImageInferMeta({{1, 2, 3}}, {{1}}, false));
}
