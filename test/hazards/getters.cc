// A call runs again only if it is known to observe, or its body shows that it does.
// RUN: %fix-and-run > %t.out
// RUN: %fixed < %t.out
#include <algorithm>
#include "trial.h"

namespace paddle {
struct Counted {
  Counted() {}
  Counted(const Counted&) { ++effects; }
  bool operator<(const Counted&) const { return ++effects < 0; }
  int id = 0;
};
int Default() { return ++effects; }
struct Handle {
  int Commit() const { return ++*state; }
  int size() const;
  int Twice() const { return Commit() * 2; }
  int At(int = Default()) const { return width; }
  virtual int Height() const { return width; }
  int Width() const { return width; }
  int Area() { return Width() * Width(); }
  std::string&& Release() { return std::move(text); }
  int* state = &effects;
  int width = 3;
  std::string text = "a text too long for the small buffer";
};
int Handle::size() const { return ++*state; }

void Acting(int which) {
  Handle h;
  std::map<Counted, int> table{{Counted(), 1}};
  Counted a, b;
  // CHECK-COUNT-7: if (which == {{.*}}, 0, platform::errors::InvalidArgument("It must be zero in this mode."));
  if (which == 0) PADDLE_ENFORCE_EQ(h.Commit(), 0, "It must be zero in this mode.");
  if (which == 1) PADDLE_ENFORCE_EQ(h.size(), 0, "It must be zero in this mode.");
  if (which == 2) PADDLE_ENFORCE_EQ(h.Twice(), 0, "It must be zero in this mode.");
  if (which == 3) PADDLE_ENFORCE_EQ(h.At(), 0, "It must be zero in this mode.");
  if (which == 4) PADDLE_ENFORCE_EQ(h.Height(), 0, "It must be zero in this mode.");
  if (which == 5) PADDLE_ENFORCE_EQ(table.at(a), 0, "It must be zero in this mode.");
  if (which == 6) PADDLE_ENFORCE_NE(std::max(a, b).id, 0, "It must be zero in this mode.");
  // CHECK: {{.*}}But received h.Area() = %d.", h.Area()));
  if (which == 7) PADDLE_ENFORCE_EQ(h.Area(), 0, "It must be zero in this mode.");
  // CHECK: PADDLE_ENFORCE_EQ(h.Release() != "", true, platform::errors::InvalidArgument("The text must not be empty."));
  PADDLE_ENFORCE(h.Release() != "", "The text must not be empty.");
  PADDLE_ENFORCE(static_cast<std::string&&>(h.text) != "", "The text must not be empty.");
  effects += h.text.size();
}

void Release(framework::ExecutionContext* ctx) { ctx->tensors.clear(); }
void Earlier(int which) {
  framework::ExecutionContext ctx;
  ctx.tensors["X"].shape = {1, 2, 3};
  const auto* x = ctx.Input<framework::Tensor>("X");
  const int rank = x->dims().size();
  // CHECK: if (which == 0) {{.*}}(shape [%s]).", rank, x->dims()));
  if (which == 0) PADDLE_ENFORCE_EQ(rank, 2, "It must be a matrix in this mode.");
  Release(&ctx);
  // CHECK: PADDLE_ENFORCE_EQ(rank, 2, {{.*}} is %d.", rank));
  PADDLE_ENFORCE_EQ(rank, 2, "It must be a matrix in this mode.");
}

void Parallel(const framework::InferShapeContext* ctx) {
  const auto dims = ctx->GetInputDim("X");
  const int64_t rows = dims[0];
#ifdef _OPENMP
#pragma omp parallel for default(none) shared(rows)
#endif
  for (int i = 0; i < 2; ++i) {
    // CHECK: PADDLE_ENFORCE_GT(rows, 0, {{.*}} is %d.", rows));
    PADDLE_ENFORCE_GT(rows, 0, "There must be some rows in it.");
  }
}
}  // namespace paddle

int main() {
  static int which;
  for (which = 0; which < 9; ++which) TRY(paddle::Acting(which));
  TRY(paddle::Earlier(0)); TRY(paddle::Earlier(1));
}
