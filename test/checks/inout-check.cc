// RUN: %fix-and-run --checks paddle-inout-check --unsafe > %t.out
// RUN: %findings < %t.out
// RUN: %fixed < %t.out
// RUN: %fix-and-run > /dev/null
#include "trial.h"

namespace paddle {
using framework::InferShapeContext;
struct BlendOp {
  void InferShape(InferShapeContext* ctx, std::string slot) const {
    PADDLE_ENFORCE(ctx->HasInput("X"), "Input(X) of BlendOp should not be null.");
    // FOUND: warning: the check for Input(X) does not use OP_INOUT_CHECK [paddle-inout-check]
    // CHECK: OP_INOUT_CHECK(ctx->HasInput("X"), "Input", "X", "blend");
    PADDLE_ENFORCE_EQ(ctx->HasOutput(framework::GradVarName("X")), true);
    // FOUND: warning: the check for Output(X@GRAD)
    // CHECK: OP_INOUT_CHECK(ctx->HasOutput(framework::GradVarName("X")), "Output", "X@GRAD", "blend");
    PADDLE_ENFORCE(ctx->HasInputs(slot), platform::errors::NotFound("Input %s is not found.", slot));
    // FOUND: warning: the check for Input(slot)
    // CHECK: OP_INOUT_CHECK(ctx->HasInputs(slot), "Input", slot, "blend");
    PADDLE_ENFORCE_EQ(ctx->HasInput("W"), true, "Input(W) is needed when Attr(mode) is 2.");
    // FOUND: warning:
    // FOUND-NEXT: note: it gets NotFound instead: its message explains more than the absence
    // CHECK: PADDLE_ENFORCE_EQ(ctx->HasInput("W"), true, platform::errors::NotFound("Input(W) is needed when Attr(mode) is 2."));
    PADDLE_ENFORCE_EQ(ctx->HasInput("V"), true, "Input(V) should have only one tensor.");
    // FOUND: warning:
    // FOUND-NEXT: note: it gets NotFound instead: its message explains more than the absence
    PADDLE_ENFORCE_EQ(ctx->HasInput("A"), true, "Input(A) of %s is null.", slot);
    // FOUND: warning:
    // FOUND-NEXT: note: it gets NotFound instead: its message holds values
    PADDLE_ENFORCE_EQ(ctx->HasInput("B"), true, platform::errors::InvalidArgument("Input(B) is null."));
    // CHECK: PADDLE_ENFORCE_EQ(ctx->HasInput("B"), true, platform::errors::InvalidArgument("Input(B) is null."));
    PADDLE_ENFORCE_EQ(ctx->HasInput("C"), true, platform::errors::NotFound("Feed C before the run."));
    PADDLE_ENFORCE_EQ(ctx->HasInput("D"), false, "Input(D) must not be set.");
    PADDLE_ENFORCE(ctx->HasInput("E") || ctx->HasInput("F"), "Input is null.");
  }
};
struct SharedOpGrad {
  void InferShape(InferShapeContext* ctx) const;
};
void SharedOpGrad::InferShape(InferShapeContext* ctx) const {
  PADDLE_ENFORCE(ctx->HasInput("X"));
  // FOUND: warning:
  // CHECK: OP_INOUT_CHECK(ctx->HasInput("X"), "Input", "X", "SharedGrad");
  OP_INOUT_CHECK(ctx->HasOutput("Out"), "Input", "X", "Shared");
  // FOUND: error: OP_INOUT_CHECK tests Output(Out) but names another slot
  // CHECK: OP_INOUT_CHECK(ctx->HasOutput("Out"), "Output", "Out", "Shared");
  OP_INOUT_CHECK(ctx->HasInput(framework::GradVarName("Y")), "Input", "Y", "Shared");
  // FOUND: error: OP_INOUT_CHECK tests Input(Y@GRAD) but names another slot
  // CHECK: OP_INOUT_CHECK(ctx->HasInput(framework::GradVarName("Y")), "Input", "Y@GRAD", "Shared");
  OP_INOUT_CHECK(ctx->HasInput(framework::GradVarName("Y")), "Input", "Y@Grad", "Shared");
  OP_INOUT_CHECK(ctx->HasInputs("Z"), "Inputs", "Z", "Shared");
}
}  // namespace paddle
REGISTER_OPERATOR(blend, paddle::BlendOp);
REGISTER_OPERATOR(first_grad, paddle::SharedOpGrad);
REGISTER_OPERATOR(second_grad, paddle::SharedOpGrad);

using namespace paddle;
InferShapeContext* With(std::vector<std::string> names) {
  static InferShapeContext ctx;
  ctx.slots.clear();
  for (auto& name : names) ctx.slots[name];
  return &ctx;
}
int main() {
  TRY(BlendOp().InferShape(With({}), "S")); TRY(BlendOp().InferShape(With({"X"}), "S"));
  TRY(BlendOp().InferShape(With({"X", "X@GRAD"}), "S")); TRY(BlendOp().InferShape(With({"X", "X@GRAD"}), "X"));
  TRY(SharedOpGrad().InferShape(With({"X"})));
}
// CHECK: {{.*}} => NotFound: Input(X) of blend is missing.
// CHECK: {{.*}} => NotFound: Output(X@GRAD) of blend is missing.
// CHECK: {{.*}} => NotFound: Input(S) of blend is missing.
// CHECK: {{.*}} => NotFound: Input(W) is needed when Attr(mode) is 2.
// CHECK: {{.*}} => NotFound: Output(Out) of Shared is missing.
