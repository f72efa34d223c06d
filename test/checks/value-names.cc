// Values are named as the operator's user knows them, and never falsely.
// RUN: %fix-and-run > %t.out
// RUN: FileCheck %s < %t.out
#include <functional>

#include "trial.h"

namespace paddle {
namespace framework {
inline std::string DataTypeToString(proto::Type type) { return type == proto::FP32 ? "float" : "int64"; }
}  // namespace framework
namespace operators {
using framework::Tensor;
static int which = 0;
void Bump(int& n) { ++n; }

class PickOp {
 public:
  void InferShape(const framework::InferShapeContext* ctx) const {
    auto x_dims = ctx->GetInputDim("X");
    int rank = x_dims.size();
    const auto grad = ctx->GetInputDim(framework::GradVarName("Out"));
    if (which == 0) PADDLE_ENFORCE_EQ(rank, 2, "The input must be a matrix.");
    if (which == 1) PADDLE_ENFORCE_EQ(x_dims[1], grad[0]);
    if (which == 2) PADDLE_ENFORCE_EQ(x_dims[rank - 1], x_dims[0] * 9, "The sides of PickOp do not fit.");
    for (int i = 0; i < rank; ++i)
      if (which == 3) PADDLE_ENFORCE_LT(x_dims[i], 3, "A dimension is too large.");
    if (which == 4) PADDLE_ENFORCE(ctx->Inputs("X").size() > 1, "Several inputs are needed.");
    if (which == 5) PADDLE_ENFORCE(rank == 1 && grad[7] == 1, "The ranks do not match at all.");
    if (which == 6) PADDLE_ENFORCE(rank == 1 || rank == 2);
    if (which == 7) PADDLE_ENFORCE_EQ(x_dims[0], grad[0], "The height must be %d.", grad[0]);
  }
};

template <typename T>
class PickKernel {
 public:
  void Compute(const framework::ExecutionContext& ctx) const {
    auto* x = ctx.Input<Tensor>("X");
    auto col = ctx.Attr<int>("col");
    size_t wrapped = ctx.Attr<int>("col");
    std::vector<int> list(3);
    if (which == 8) PADDLE_ENFORCE_LT(static_cast<size_t>(col), list.size());
    if (which == 9) PADDLE_ENFORCE_LT(wrapped, 3UL, "The column is out of reach.");
    if (which == 10) PADDLE_ENFORCE_EQ(x->numel(), 1, "It must hold one element.");
    if (which == 11) PADDLE_ENFORCE(x->type() == framework::proto::FP32, "Only floats are supported here.");
  }

  void Changed(const framework::ExecutionContext& ctx) const {
    int assigned = ctx.Attr<int>("col");
    int passed = assigned, later = assigned;
    assigned += 2;
    int looped = ctx.Attr<int>("col"), inactive = ctx.Attr<int>("col"), bumped = ctx.Attr<int>("col");
    Bump(bumped);
#ifdef ANOTHER_BUILD
    inactive = 4;
#endif
    if (which == 12) PADDLE_ENFORCE_EQ(assigned + bumped + inactive, passed + later, "These are no attributes.");
    for (int i = 0; i < 2; ++i) {
      if (which == 13) PADDLE_ENFORCE_LT(looped, 0, "The loop changes this one.");
      looped = 5;
    }
    auto* out = ctx.Output<Tensor>("Out");
    auto before = out->dims();
    out->Resize({1});
    if (which == 14) PADDLE_ENFORCE_EQ(before.size(), 9, "The output has been resized.");
    const auto dims = ctx.Input<Tensor>("X")->dims();
    int rank = dims.size();
    auto uncaptured = [rank] { PADDLE_ENFORCE_EQ(rank, 9, "The shape is not captured."); };
    if (which == 15) uncaptured();
    {
      int dims = 0;
      if (which == 16) PADDLE_ENFORCE_EQ(rank, dims, "Another name hides the shape.");
    }
  }
};

void Lookups(const framework::Scope& scope, std::string name, const std::map<std::string, int>& table) {
  auto* variable = scope.FindVar(name);
  if (which == 17) PADDLE_ENFORCE_NOT_NULL(variable);
  auto entry = table.find(name);
  if (which == 18) PADDLE_ENFORCE(entry != table.end(), "The table lacks an entry.");
}

struct Maker {
  template <typename T>
  Maker& AddAttr(const char*, const char*) { return *this; }
  void AddCustomChecker(std::function<void(const float&)> check) { check(2); }
  void Make() {
    AddAttr<float>("rate", "").AddCustomChecker([](const float& p) {
      if (which == 19) PADDLE_ENFORCE_LE(p, 1.0f, "The probability is too high.");
    });
  }
};
}  // namespace operators
}  // namespace paddle
REGISTER_OPERATOR(pick, paddle::operators::PickOp);

namespace phi {
using MetaTensor = paddle::framework::Tensor;
using paddle::operators::which;
void SplitInferMeta(const MetaTensor& x, int axis, int moved) {
  if (moved < 0) moved = 8;
  if (which == 20) PADDLE_ENFORCE_LT(axis, x.dims().size(), "The axis is beyond the rank.");
  if (which == 21) PADDLE_ENFORCE_LT(moved, 0, "This one has been changed.");
  const int count = x.numel();
  if (which == 22) PADDLE_ENFORCE_LT(count, 0, "This one may have wrapped around ");
  const auto chosen =
#ifdef ANOTHER_BUILD
      paddle::framework::DDim();
#else
      x.dims();
#endif
  if (which == 23) PADDLE_ENFORCE_LT(chosen.size(), 0, "Another build has another shape.");
  std::vector<std::string> queue{"gone"};
  const std::map<std::string, int> table;
  const std::string& first = queue.front();
  const auto entry = table.find(first);
  queue.clear();
  if (which == 24) PADDLE_ENFORCE(entry != table.end(), "The key has been freed by now.");
}
}  // namespace phi

void All() {
  using namespace paddle;
  const framework::Tensor x{{2, 3, 4}, framework::proto::INT64};
  const framework::InferShapeContext shapes{{{"X", x.shape}, {"Out@GRAD", {5}}}};
  const framework::ExecutionContext run{{{"X", x}, {"Out", x}}, {{"col", -1}}};
  operators::PickOp().InferShape(&shapes);
  operators::PickKernel<float>().Compute(run);
  operators::PickKernel<float>().Changed(run);
  operators::Lookups({}, "w", {});
  operators::Maker().Make();
  phi::SplitInferMeta(x, 7, -1);
}

int main() {
  for (; phi::which < 25; ++phi::which) TRY(All());
}
// CHECK: => InvalidArgument: The input must be a matrix. But received in operator pick: the rank of Input(X) is 3 (shape [2, 3, 4]).
// CHECK-NEXT: Expected dimension 1 of Input(X) to be equal to dimension 0 of Input(Out@GRAD) in operator pick. But received 3 (shape [2, 3, 4]) and 5 (shape [5]).
// CHECK-NEXT: do not fit. But received: the last dimension of Input(X) is 4 (shape [2, 3, 4]), dimension 0 of Input(X) is 2.
// CHECK-NEXT: too large. But received in operator pick: dimension 1 of Input(X) is 3 (shape [2, 3, 4]).
// CHECK-NEXT: the number of variables in Input(X) is 1.
// CHECK-NEXT: the rank of Input(X) is 3 (shape [2, 3, 4]), the shape of Input(Out@GRAD) is [5].
// CHECK-NEXT: Expected the rank of Input(X) to be equal to 1 or equal to 2 in operator pick. But received
// CHECK-NEXT: The height must be 5. But received in operator pick: dimension 0 of Input(X) is 2 (shape [2, 3, 4]).
// CHECK-NEXT: Expected Attr(col) to be non-negative and less than list.size() in PickKernel. But received -1 and 3.
// CHECK-NEXT: out of reach. But received in PickKernel: Attr(col) is -1.
// CHECK-NEXT: the number of elements in Input(X) is 24 (shape [2, 3, 4]).
// CHECK-NEXT: the data type of Input(X) is int64.
// CHECK-NEXT: no attributes. But received in PickKernel: assigned + bumped + inactive = 0, passed + later = -2.
// CHECK-NEXT: PickKernel: looped = 5.
// CHECK-NEXT: PickKernel: before.size() = 3 (before = [2, 3, 4]).
// CHECK-NEXT: not captured. But received in PickKernel: the rank of Input(X) is 3.
// CHECK-NEXT: hides the shape. But received in PickKernel: the rank of Input(X) is 3, dims is 0.
// CHECK-NEXT: NotFound: Expected the variable to be found in Lookups. But received: the variable's name is 'w'.
// CHECK-NEXT: NotFound: The table lacks an entry. But received: the key is 'w'.
// CHECK-NEXT: too high. But received: Attr(rate) is 2.
// CHECK-NEXT: But received in SplitInferMeta: Attr(axis) is 7, the rank of Input(x) is 3 (shape [2, 3, 4]).
// CHECK-NEXT: Here in SplitInferMeta: moved = 8.
// CHECK-NEXT: wrapped around. But received in SplitInferMeta: count = 24.
// CHECK-NEXT: SplitInferMeta: chosen.size() = 3 (chosen = [2, 3, 4]).
// CHECK-NEXT: The key has been freed by now.{{$}}
