// RUN: %fix-and-run --era 2024 --checks paddle-wrong-name --unsafe > %t.out
// RUN: %findings < %t.out
// RUN: %fixed < %t.out
#include "trial.h"

using common::errors::InvalidArgument;
using paddle::framework::DDim;
#define PADDLE_ENFORCE_XDNN_SUCCESS(status, label) PD_CHECK((status) == 0, label, " failed")
#define PD_REGISTER_KERNEL(name, backend, layout, kernel, ...) static_assert(true)
namespace xpu {
int copy(int status) { return status; }
int scale(int status) { return status; }
int reduce_sum(int status) { return status; }
}  // namespace xpu

void Keys(const std::map<std::string, int>& attrs) {
  PADDLE_ENFORCE_NE(attrs.find("value"), attrs.end(), InvalidArgument("'value' is expected."));
  PADDLE_ENFORCE_NE(attrs.find("axis"), attrs.end(), InvalidArgument("'value' is expected."));
  // FOUND: error: the message names 'value' where the check tests 'axis' [paddle-wrong-name]
  // FOUND-NEXT: note: copied from line 14
  // CHECK: PADDLE_ENFORCE_NE(attrs.find("axis"), attrs.end(), InvalidArgument("'axis' is expected."));
  PADDLE_ENFORCE_GT(attrs.count("Bias"), 0, InvalidArgument("Input (value) is expected."));
  // FOUND: error: the message names 'value' where the check tests 'Bias' [paddle-wrong-name]
}

struct Context {
  void Op() const { PADDLE_ENFORCE_NOT_NULL(op_, InvalidArgument("op_ must not be null.")); }
  void Block() const { PADDLE_ENFORCE_NOT_NULL(block_, InvalidArgument("op_ must not be null.")); }
  // FOUND: error: the message names 'op_' where the check tests 'block_'
  // CHECK: void Block() const { PADDLE_ENFORCE_NOT_NULL(block_, InvalidArgument("block_ must not be null.")); }
  int *op_, *block_;
};

void AdamInferMeta(int size) { PD_CHECK(size > 0, "AdamOp needs a parameter."); }
void LambKernel(int size) { PD_CHECK(size > 0, "AdamOp needs a parameter."); }
// FOUND: error: the message names 'AdamOp' in LambKernel
// FOUND-NEXT: note: only the operator lamb runs this code
// CHECK: void LambKernel(int size) { PD_CHECK(size > 0, "LambOp needs a parameter."); }
void LarsInferMeta(int size) { PD_CHECK(size > 0, "AdamOp needs a parameter."); }
// FOUND: error: the message names 'AdamOp' in LarsInferMeta
void RmspropInferMeta(int size) { OP_INOUT_CHECK(size > 0, "Input", "Param", "Adam"); }
// FOUND: error: the message names 'Adam' in RmspropInferMeta
// CHECK: void RmspropInferMeta(int size) { OP_INOUT_CHECK(size > 0, "Input", "Param", "Rmsprop"); }
void MomentumKernel(int size) {
  AdamInferMeta(size);
  PD_CHECK(size > 1, "AdamOp needs two parameters.");
}
PD_REGISTER_KERNEL(lamb, CPU, ALL_LAYOUT, LambKernel, float);
PD_REGISTER_KERNEL(momentum, CPU, ALL_LAYOUT, MomentumKernel, float);

void Statuses(int status) {
  int r = xpu::copy(0);
  PADDLE_ENFORCE_XDNN_SUCCESS(r, "copy");
  r = xpu::reduce_sum(0);
  PADDLE_ENFORCE_XDNN_SUCCESS(r, "sum");
  r = xpu::scale(status);
  PADDLE_ENFORCE_XDNN_SUCCESS(r, "copy");
  // FOUND: error: the label names 'copy' where the status is that of 'scale'
  // CHECK: r = xpu::scale(status);
  // CHECK-NEXT: PADDLE_ENFORCE_XDNN_SUCCESS(r, "scale");
  r = xpu::scale(0);
  PADDLE_ENFORCE_XDNN_SUCCESS(r, "reduce_sum");
}
#define REGISTER_SAMPLE_KERNEL(name)
REGISTER_SAMPLE_KERNEL(reduce_sum)

void Copies(const DDim& mean, const DDim& variance, int stride, int pad_size) {
  PADDLE_ENFORCE_EQ(mean.size(), 1, InvalidArgument("The mean must be a vector."));
  PADDLE_ENFORCE_EQ(variance.size(), 1, InvalidArgument("The mean must be a vector."));
  // FOUND: error: the message names 'mean' where the check tests 'variance'
  // FOUND-NEXT: note: copied from line
  // CHECK: PADDLE_ENFORCE_EQ(variance.size(), 1, InvalidArgument("The variance must be a vector."));
  PADDLE_ENFORCE_GT(mean[0], 0, InvalidArgument("The mean must have a row."));
  PADDLE_ENFORCE_GT(mean[0], 0, InvalidArgument("The variance must have a row."));
  // FOUND: error: the message names 'variance' where the check tests 'mean'
  // FOUND: note: no fix: only the author knows what was meant
  PD_CHECK(pad_size % 2 == 0, "pad_size must be even.");
  PD_CHECK(stride > 0, "pad_size must be positive.");
  // FOUND: error: the message names 'pad_size' where the check tests 'stride'
}

// A value may go by the name that it was made from, or by a longer one.
void Sound(const DDim& label, const DDim& w_dims, const DDim& x_dims) {
  const DDim in_dims = label;
  PADDLE_ENFORCE_EQ(label.size(), 2, InvalidArgument("The label must be a matrix."));
  PADDLE_ENFORCE_EQ(in_dims.size(), 2, InvalidArgument("The label must be a matrix."));
  PADDLE_ENFORCE_EQ(x_dims.size(), 2, InvalidArgument("Input(X) must be a matrix."));
  PADDLE_ENFORCE_EQ(w_dims.size(), 2, InvalidArgument("Like Input(X), the weight must be a matrix."));
  PADDLE_ENFORCE_GT(label[0], 0, InvalidArgument("The label must have a row."));
  PADDLE_ENFORCE_GT(w_dims[0], 0, InvalidArgument("This operator takes a table of rows, one row for each label"));
}

int main() {
  TRY(Keys({{"value", 1}})); TRY(Context{nullptr, nullptr}.Block()); TRY(LarsInferMeta(0));  TRY(Statuses(1));
  TRY(Copies({1}, {1, 2}, 0, 0)); TRY(Sound({1, 2}, {1, 2}, {1, 2}));
}
// CHECK: {{.*}} => InvalidArgument: 'axis' is expected.
// CHECK: {{.*}} => Streamed: scale failed
