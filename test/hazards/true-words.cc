// What a message says is still true after a fix, and a slip is still there to be seen.
// RUN: %fix-and-run --era 2024 > %t.out
// RUN: %fixed < %t.out
// RUN: cd %t && %exits 1 paddle-tidy check --level error src | %findings
#include <fcntl.h>
#include <unistd.h>
#include "trial.h"

using common::errors::InvalidArgument;

void Context(int port, int ret) {
  PADDLE_ENFORCE_GT(port, 0, InvalidArgument("The port must be positive, but got %d.", port));
  PADDLE_ENFORCE_EQ(ret, 0, InvalidArgument("Cannot listen on 0.0.0.0:%d.", port));
}

void Miscopied(int rows, int cols) {
  PADDLE_ENFORCE_LT(cols, 9, InvalidArgument("It must be small, but got %d.", cols));
  // CHECK: PADDLE_ENFORCE_GT(rows, 0, InvalidArgument("It must be positive, but got %d.", cols));
  PADDLE_ENFORCE_GT(rows, 0, InvalidArgument("It must be positive, but got %d.", cols));
  // FOUND: error: the message prints 'cols' where the check tests 'rows'
}

namespace paddle {
struct BlendOp {
  void InferShape(framework::InferShapeContext* ctx) const {
    // CHECK: OP_INOUT_CHECK(ctx->HasInput("X"), "Input", "Y", "blend");
    OP_INOUT_CHECK(ctx->HasInput("X"), "Input", "Y", "blend");
    // FOUND: error: OP_INOUT_CHECK tests Input(X) but names another slot
    // CHECK: {{.*}}HasInput("Bias"), true, {{.*}}NotFound("Input(Scale) should not be null."));
    PADDLE_ENFORCE(ctx->HasInput("Bias"), "Input(Scale) should not be null.");
  }
};
}

void Both(const std::vector<int>& cos, const std::vector<int>& sin) {
  PD_CHECK(cos[0] == 1 && sin[0] == 1, "Both of them must start with 1.");
}

void Formatted(float ratio) { PADDLE_ENFORCE(ratio <= 1.0f, InvalidArgument("The ratio must be at most 1.")); }
void Streamed(float ratio) { PD_CHECK(ratio <= 1.0f, "The ratio must be at most 1."); }
void Sign(float ratio) { PD_CHECK(ratio > 0, "The ratio must be positive."); }

enum class Wide : uint64_t { kOne = 1 };
void Unsigned(Wide wide) { switch (wide) { case Wide::kOne: break; default: PD_THROW("It is not supported here."); } }
void Jumps(const int* kind) {
  if (!kind) goto bad;
  switch (*kind) { case 1: break; bad: default: PD_THROW("It is not supported here."); }
}
void FallsThrough(int kind) {
  int& same = kind;
  switch (kind) { case 0: same = 7; /* falls through */ default: PD_THROW("It is not supported here."); }
}

#define FOR_EACH_TYPE(...) { using data_t = int64_t; __VA_ARGS__ } { using data_t = int8_t; __VA_ARGS__ }
void Dispatched(int n) { FOR_EACH_TYPE(data_t step = n; PD_CHECK(step > 0, "The step must be positive.");) }
void Swapped(const paddle::framework::Tensor& x) {
  auto dims = x.dims();
#ifdef CHANNELS_LAST
  std::swap(dims[0], dims[1]);
#endif
  // CHECK: PD_CHECK(dims[1] == 4, "There must be four channels. But received dims[1] = ", dims[1], {{.*}}
  PD_CHECK(dims[1] == 4, "There must be four channels.");
}

void Adjusted(int axis, int rank) {
  if (axis < 0) axis += rank;
  int sum = 0;
  sum += rank;
  PD_CHECK(axis >= sum, "The axis is not in range.");
}

int Next() { return ++effects; }
void Halves(int limit, int i) {
  PD_CHECK(Next() == limit && i > 0, "Only the bound can be printed.");
  PD_CHECK(limit < 0 || (i == 0 && Next() == 9), "Only one cause can be printed.");
}

namespace store {
int mkdir(const char*) { return ++effects; }
void Own() { PD_CHECK(mkdir("x") == 0, "The folder cannot be made."); }
}
struct Path { const char* c_str() const { return "/no/such/file"; } ~Path() { close(-1); } };
void Temporary() {
  int fd = open(Path().c_str(), O_RDONLY);
  PD_CHECK(fd != -1, "The file cannot be opened.");
}
void System() {
  int fd = open("/no/such/file", O_RDONLY);
  PD_CHECK(fd != -1, "The file cannot be opened.");
}
void Silent() { PD_CHECK(close(-1) == 0); }

void Seams(int n) {
  PD_CHECK(n > 0, "The type must be float16 or b" "float16, but is ", n);
  PADDLE_ENFORCE_GT(n, 1, InvalidArgument("The count is too low, but is %.2" "f.", n * 1.5));
  PD_CHECK(n > 2, "The count is not for this select" "or, but is ", n);
  PD_CHECK(n > 3, "The count must be" "the largest, but is ", n);
}

int main() {
  // CHECK: {{.*}} Cannot listen on 0.0.0.0:8080. But received ret = -1.
  TRY(Context(8080, -1));
  // CHECK: {{.*}} Both of them must start with 1.
  TRY(Both({1}, {5}));
  // CHECK: {{.*}} The ratio must be at most 1. But received ratio = 1.00000012.
  TRY(Formatted(1.0000001f));
  // CHECK: {{.*}} The ratio must be at most 1.
  TRY(Streamed(1.0000001f));
  // CHECK: {{.*}} The ratio must be positive. But received ratio = -1e-09.
  TRY(Sign(-1e-9f));
  // CHECK: {{.*}} It is not supported here. Received wide = 18446744073709551615.
  TRY(Unsigned(Wide(-1)));
  // CHECK: Jumps(nullptr): {{.*}} It is not supported here.
  TRY(Jumps(nullptr));
  // CHECK: FallsThrough(0): {{.*}} It is not supported here.
  TRY(FallsThrough(0));
  // CHECK: {{.*}} The step must be positive.
  TRY(Dispatched(256));
  // CHECK: {{.*}} Here axis = -2, sum = 3.
  TRY(Adjusted(-5, 3));
  // CHECK: {{.*}} Only the bound can be printed.
  TRY(Halves(7, 1));
  // CHECK: {{.*}} Only one cause can be printed.
  TRY(Halves(1, 1));
  // CHECK: {{.*}} The folder cannot be made.
  TRY(store::Own());
  // CHECK: Temporary(): {{.*}} The file cannot be opened.
  TRY(Temporary());
  // CHECK: {{.*}} The file cannot be opened. open() reports: No such file or directory.
  TRY(System());
  // CHECK: {{.*}} Expected close(-1) == 0, but close() reports: Bad file descriptor.
  TRY(Silent());
  // CHECK: {{.*}} The type must be float16 or bfloat16, but is 0
  TRY(Seams(0));
  // CHECK: {{.*}} The count is too low, but is 1.5.
  TRY(Seams(1));
  // CHECK: {{.*}} The count is not for this selector, but is 2
  TRY(Seams(2));
  // CHECK: {{.*}} The count must be the largest, but is 3
  TRY(Seams(3));
}
