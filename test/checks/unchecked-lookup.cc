// RUN: %fix-and-run --checks paddle-unchecked-lookup --unsafe --fires-more > %t.out
// RUN: %findings < %t.out
// RUN: %fixed < %t.out
#include "trial.h"

namespace paddle {
struct Value { int Get() const { return 1; } };
struct Scope {
  Value* FindVar(const std::string& name) const { static Value value; return name == "x" ? &value : nullptr; }
};

void Unchecked(const Scope& scope, std::string name, std::string other) {
  // CHECK: PADDLE_ENFORCE_NOT_NULL(scope.FindVar(name), platform::errors::NotFound("The variable %s is not found.", name));
  // CHECK-NEXT: effects += scope.FindVar(name)->Get();
  effects += scope.FindVar(name)->Get();
  // FOUND: warning: the result of the lookup is dereferenced with no check for null [paddle-unchecked-lookup]
  auto* value = scope.FindVar(other);
  // FOUND: warning: the result of the lookup
  if (name != other) {
    // CHECK: PADDLE_ENFORCE_NOT_NULL(value, platform::errors::NotFound("The variable %s is not found.", other));
    effects += value->Get();
  }
  if (name == "y") effects += scope.FindVar("z")->Get();
  // FOUND: warning: the result of the lookup
  // FOUND-NEXT: note: no fix: a check cannot stand just before this use
}

void Checked(const Scope& scope, std::string name) {
  auto* value = scope.FindVar(name);
  if (value && value->Get()) return;
  if (scope.FindVar("w")) scope.FindVar("w")->Get();
}

struct CopyOp {
  void InferShape(const framework::InferShapeContext* ctx) const {
    OP_INOUT_CHECK(ctx->HasInput("X"), "Input", "X", "Copy");
    effects += ctx->GetInputDim("X").size();
    // CHECK: OP_INOUT_CHECK(ctx->HasInput("Y"), "Input", "Y", "Copy");
    // CHECK: effects += ctx->GetInputDim("Y").size();
    if (effects > 1) {
      effects += ctx->GetInputDim("Y").size();
      // FOUND: warning: Input(Y) is used with no check that it is set
      effects += ctx->GetInputDim("Y").size();
    }
  }
};
}  // namespace paddle

int main() {
  static const paddle::framework::InferShapeContext context{{{"X", {1}}}};
  TRY(paddle::Unchecked({}, "x", "x")); TRY(paddle::Unchecked({}, "x", "w")); TRY(paddle::Checked({}, "w"));
  TRY(paddle::CopyOp().InferShape(&context));
}
// CHECK: {{.*}}"x", "x"): passed, effects 1
// CHECK: {{.*}}"x", "w"): fired, effects 1 => NotFound: The variable w is not found.
