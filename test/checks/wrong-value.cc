// RUN: %fix-and-run --era 2024 --checks paddle-wrong-value,paddle-received-values --unsafe --fires-more > %t.out
// RUN: %findings < %t.out
// RUN: %fixed < %t.out
#include "trial.h"

using common::errors::InvalidArgument;
using paddle::framework::DDim;
int Next() { return ++effects; }

void Siblings(const DDim& scale_dims, const DDim& bias_dims) {
  PADDLE_ENFORCE_EQ(scale_dims.size(), 1, InvalidArgument("Scale must have rank 1, but has %d.", scale_dims.size()));
  PADDLE_ENFORCE_EQ(bias_dims.size(), 1, InvalidArgument("Bias must have rank 1, but has %d.", scale_dims.size()));
  // FOUND: error: the message prints 'scale_dims.size()' where the check tests 'bias_dims.size()' [paddle-wrong-value]
  // FOUND-NEXT: note: copied from line 8
  // CHECK: PADDLE_ENFORCE_EQ(bias_dims.size(), 1, InvalidArgument("Bias must have rank 1, but has %d.", bias_dims.size()));
}

void Twice(const DDim& a, const DDim& b) {
  PADDLE_ENFORCE_EQ(a, b, InvalidArgument("a is [%s], b is [%s].", a, a));
  // FOUND: error: the message prints 'a' where the check tests 'b'
  // FOUND-NEXT: note: the message prints 'a' twice
  // CHECK: PADDLE_ENFORCE_EQ(a, b, InvalidArgument("a is [%s], b is [%s].", a, b));
}

void Index(const DDim& dims) {
  PD_CHECK(dims[1] == 3, "There must be 3 channels, but got ", dims[2]);
  // FOUND: error: the message prints 'dims[2]' where the check tests 'dims[1]'
  // CHECK: PD_CHECK(dims[1] == 3, "There must be 3 channels, but got ", dims[1]);
}

void Labels(int depth, int height, int pad) {
  PADDLE_ENFORCE_GT(depth, pad, InvalidArgument("The pad is too large, but received depth(%d).", depth));
  PADDLE_ENFORCE_GT(height, pad, InvalidArgument("The pad is too large, but received depth(%d).", height));
  // FOUND: error: the message labels 'height' as 'depth'
  // FOUND-NEXT: note: 'depth' is tested in line
  // FOUND-NEXT: note: the fix is unsafe
}

void Acting(const DDim& y) {
  
  PD_CHECK(y[0] > Next(), "The first of y is too small, but got ", y[1]);
  // FOUND: error: the message prints 'y[1]' where the check tests 'y[0]'
  // FOUND: note: the fix is unsafe: the message is made to agree with the check
}

// Other names for the value, and values that give the context, are no fault.
void Sound(const DDim& x, int axis, const std::string& name, const std::vector<int>& list) {
  const int rank = x.size();
  const int dim = axis < 0 ? axis + rank : axis;
  PADDLE_ENFORCE_LT(axis, rank, InvalidArgument("The axis must be below %d, but got %d.", rank, axis));
  PADDLE_ENFORCE_GE(dim, 0, InvalidArgument("The axis is too low, but got %d of %d.", axis, dim));
  PADDLE_ENFORCE_EQ(rank, 2, InvalidArgument("It must be a matrix, but got %d.", x.size()));
  PADDLE_ENFORCE_NE(name, "", InvalidArgument("The name '%s' must not be empty.", name));
  for (size_t i = 0; i < list.size(); ++i)
    PADDLE_ENFORCE_EQ(list[i], x[i], InvalidArgument("list[%d] and x[%d] differ: %d.", i, i, list[i]));
}

void NoLabels(int group_size, int rank, int x_rank, int rows, int columns) {
  PD_CHECK(group_size > 0, "It is low. But received in operator group_sum: the size is ", group_size);
  PD_CHECK(rank > 0, "It is low. But received in operator group_sum: the number is ", rank);
  PADDLE_ENFORCE_GT(x_rank, 0, InvalidArgument("It is low, but received x of rank %d.", x_rank));
  PADDLE_ENFORCE_EQ(rows, columns, InvalidArgument("It must be square, but got %d x %d.", rows, columns));
}

int main() {
  TRY(Siblings({1}, {2, 3})); TRY(Twice({1}, {2})); TRY(Index({1, 2, 9})); TRY(Labels(2, 1, 1));
  TRY(Acting({0, 0})); TRY(Sound({1, 2}, 0, "x", {1}));
}
// CHECK: {{.*}} => InvalidArgument: Bias must have rank 1, but has 2.
// CHECK-NEXT: {{.*}} => InvalidArgument: a is [1], b is [2].
// CHECK-NEXT: {{.*}} => Streamed: There must be 3 channels, but got 2
