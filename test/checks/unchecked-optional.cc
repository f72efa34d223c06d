// RUN: %fix-and-run --era 2024 --checks paddle-unchecked-lookup --unsafe --fires-more > %t.out
// RUN: %findings < %t.out
// RUN: %fixed < %t.out
#include "paddle/phi/core/kernel_support.h"
#include "trial.h"
using namespace phi;

void AddInferMeta(const paddle::optional<MetaTensor>& bias, const paddle::optional<MetaTensor>& scale) {
  if (scale) effects += scale->numel();
  effects += bias.get().numel();
  // FOUND: warning: the optional Input(bias) is read with no check that it is set
}

int main() {
  static const MetaTensor given{{3}};
  // CHECK: AddInferMeta({&given}, {}): passed, effects 3
  TRY(AddInferMeta({&given}, {}));
  // CHECK: AddInferMeta({}, {}): fired, effects 0 => InvalidArgument: Input(bias) is needed by AddInferMeta, but was not given.
  TRY_APART(AddInferMeta({}, {}));
}
