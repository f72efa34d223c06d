#include "paddle/fluid/framework/operator.h"

namespace paddle {
namespace operators {

// Out[i] = Table[Ids[i]]
class PickRowsOp {
 public:
  void InferShape(framework::InferShapeContext* ctx) const {
    PADDLE_ENFORCE(ctx->HasInput("Table"),
                   "Input(Table) of PickRowsOp should not be null.");
    PADDLE_ENFORCE(ctx->HasOutput("Out"));
    auto table_dims = ctx->GetInputDim("Table");
    auto ids_dims = ctx->GetInputDim("Ids");
    PADDLE_ENFORCE(table_dims.size() == 2, "Input(Table) must be a matrix.");
    PADDLE_ENFORCE_EQ(ids_dims[1], 1);
  }

  void Run(const framework::Scope& scope, const std::string& name) const {
    auto* table = scope.FindVar(name);
    PADDLE_ENFORCE(table != nullptr, "No variable %s in the scope.", name);
    PADDLE_THROW("pick_rows does not support the CPU.");
  }
};

}  // namespace operators
}  // namespace paddle

REGISTER_OPERATOR(pick_rows, paddle::operators::PickRowsOp);
