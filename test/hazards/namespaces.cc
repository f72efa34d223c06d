// The error namespace must resolve at each call.
// RUN: %fix-and-run --era 2024 | %fixed
#include "trial.h"

void Global() { PADDLE_THROW("At the global scope it fails."); }
// CHECK: void Global() { PADDLE_THROW(common::errors::{{[A-Za-z]+}}({{.*}})); }

namespace phi {
void Typed() { PADDLE_THROW(common::errors::External("This one is typed already.")); }
void BesideTyped() { PADDLE_THROW("Beside a typed one it fails."); }
// CHECK: void BesideTyped() { PADDLE_THROW(common::errors::{{[A-Za-z]+}}({{.*}})); }
}  // namespace phi

namespace cinn {
namespace common {}
void Hidden() { PADDLE_THROW("Inside cinn it fails as well."); }
// CHECK: void Hidden() { PADDLE_THROW(::common::errors::{{[A-Za-z]+}}({{.*}})); }
struct LowerOp {
  void InferShape(paddle::framework::InferShapeContext* ctx);
};
}  // namespace cinn

void cinn::LowerOp::InferShape(paddle::framework::InferShapeContext* ctx) {
  PADDLE_ENFORCE(ctx->HasInput("X"), "Input(X) should not be null.");
  // CHECK: PADDLE_ENFORCE_EQ(ctx->HasInput("X"), true, ::common::errors::NotFound("Input(X) should not be null."));
}

#define OPEN_CINN namespace cinn {
#define CLOSE_CINN }
OPEN_CINN
void InMacro() { PADDLE_THROW("A macro opened this namespace."); }
// CHECK: void InMacro() { PADDLE_THROW(::common::errors::{{[A-Za-z]+}}({{.*}})); }
CLOSE_CINN

namespace importer {
using namespace cinn;
void Ambiguous() { PADDLE_THROW("Two namespaces have this name."); }
// CHECK: void Ambiguous() { PADDLE_THROW(::common::errors::{{[A-Za-z]+}}({{.*}})); }
}  // namespace importer

paddle::framework::InferShapeContext empty;
int main() {
  TRY(Global()); TRY(phi::BesideTyped()); TRY(cinn::Hidden()); TRY(cinn::InMacro());
  TRY(cinn::LowerOp().InferShape(&empty)); TRY(importer::Ambiguous());
}
