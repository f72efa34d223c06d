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
  if (y.dims().size() > 0) effects += z.dims()[0];
}

void ImageInferMeta(const MetaTensor& x, const MetaTensor& y) {
  PADDLE_ENFORCE_GE(effects, 0, errors::InvalidArgument("Below zero, beside %d.", y.dims()[3]));
  const auto dims = x.dims();
  // CHECK: PADDLE_ENFORCE_GT(dims.size(), 2, {{.*}} must be at least 3, {{.*}}
  effects += dims[0];
  // FOUND: warning: dimension 0 of Input(x) is read
  effects += dims[2];
}

void DeepInferMeta(const MetaTensor& x, bool deep) {
  PADDLE_ENFORCE_GE(x.dims().size(), 1, errors::InvalidArgument("It has too few dimensions."));
  effects += x.dims()[0] + (x.dims().size() > 3 ? x.dims()[3] : 1);
  const int64_t depth = x.dims()[1];
  // FOUND: warning: dimension 1 of Input(x) is read
  // FOUND: note: no fix: the dimension is not always used
  if (deep) effects += depth;
}

int main() {
  // CHECK: RowsInferMeta({{.*}}): passed, effects 7
  TRY(RowsInferMeta({{2, 3}}, {{1}}, {{1}}));
  // CHECK: RowsInferMeta({{.*}}): fired, effects 0 => InvalidArgument: The rank of Input(x) must be at least 2, but its shape is [2].
  TRY_APART(RowsInferMeta({{2}}, {{1}}, {{1}}));
  // CHECK: ImageInferMeta({{.*}}): passed, effects 4
  TRY(ImageInferMeta({{1, 2, 3}}, {{1}}));
}
