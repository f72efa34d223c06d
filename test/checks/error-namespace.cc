// RUN: %fix-and-run --era 2024 --checks paddle-error-namespace > %t.out
// RUN: %findings < %t.out
// RUN: %fixed < %t.out
// A namespace that does not resolve is never written.
// RUN: cd %t && cp %s src/again.cc && echo "CheckOptions: {ErrorNamespace: 'pten::errors'}" > .paddle-tidy
// RUN: %exits 1 paddle-tidy fix --checks=-*,paddle-error-namespace src/again.cc | grep "no fix: 'pten::errors' does not name"
// RUN: cmp %s src/again.cc
// RUN: echo "CheckOptions: {ErrorNamespace: 'phi::errors'}" > .paddle-tidy
// RUN: paddle-tidy fix --checks=-*,paddle-error-namespace src/again.cc
// RUN: g++ -fsyntax-only -I. src/again.cc && grep -v -e // -e 'Not ours' src/again.cc | not grep -E '(platform|common)::errors::'
#include "trial.h"

#define REFUSE() PADDLE_THROW(phi::errors::External("Refused."))
// FOUND: warning: the error types are spelled 'phi::errors' in place of 'common::errors' [paddle-error-namespace]
// CHECK: #define REFUSE() PADDLE_THROW(::common::errors::External("Refused."))

namespace paddle {
namespace platform {
namespace errors = ::common::errors;
}
void Fluid(int n) {
  PADDLE_ENFORCE_GT(n, 0, platform::errors::InvalidArgument("Not positive."));
  // FOUND: warning: the error types are spelled 'platform::errors'
  // CHECK: PADDLE_ENFORCE_GT(n, 0, common::errors::InvalidArgument("Not positive."));
  const auto error = ::paddle::platform::errors::NotFound("None.");
  // FOUND: warning:
  // CHECK: const auto error = common::errors::NotFound("None.");
  PADDLE_THROW(error);
}
}  // namespace paddle

namespace cinn {
namespace common {}
void Compiler() { PADDLE_THROW(phi::errors::External("Hidden.")); }
// FOUND: warning:
// CHECK: void Compiler() { PADDLE_THROW(::common::errors::External("Hidden.")); }
}  // namespace cinn

namespace cinn {
void Tight(int n) { switch (n) { default:phi::errors::External("Tight."); } }
// FOUND: warning:
// CHECK: void Tight(int n) { switch (n) { default: ::common::errors::External("Tight."); } }
}  // namespace cinn

namespace other {
namespace platform { namespace errors { int NotFound(const char*); } }
int Own() { return sizeof(platform::errors::NotFound("Not ours.")); }
}  // namespace other

namespace phi {
void Bare() { PADDLE_THROW(errors::External("Bare.")); }
// CHECK: void Bare() { PADDLE_THROW(errors::External("Bare.")); }
}  // namespace phi

int main() { TRY(paddle::Fluid(0)); TRY(paddle::Fluid(1)); TRY(cinn::Compiler()); TRY(phi::Bare()); TRY(REFUSE()); }
