// A throw that ends a choice prints the value that matched no case.
// RUN: %fix-and-run --era 2024 --checks paddle-received-values > %t.out
// RUN: %findings < %t.out
// RUN: %fixed < %t.out
#include "trial.h"

enum class Mode { Sum, Mean, Max };
int Next() { return ++effects; }

std::vector<int> Switch(const std::vector<int>& sizes) {
  switch (sizes.size()) {
    case 1: {
      return {1};
    }
    default:
      PADDLE_THROW(common::errors::Unimplemented("This rank is not supported."));
      // FOUND: warning: the message does not show the value that matched no case [paddle-received-values]
      // CHECK: PADDLE_THROW(common::errors::Unimplemented("This rank is not supported. Received sizes.size() = %d.", sizes.size()));
  }
}

void Chains(const std::string& name, Mode mode) {
  if (mode == Mode::Sum || mode == Mode::Mean) ++effects;
  else PD_THROW("This mode is not supported.");
  // FOUND: warning:
  // CHECK: else PD_THROW("This mode is not supported. Received mode = ", static_cast<int>(mode), ".");
  if (name == "relu") {
    ++effects;
  } else if (name == "gelu") {
    effects += 2;
  } else {
    PD_THROW("This activation is not supported.");
    // FOUND: warning:
    // CHECK: PD_THROW("This activation is not supported. Received name = '", name.substr(0, 100), "'.");
  }
}

void Declined(int which, int n) {
  switch (n) {
    case 0:
      ++n;
      [[fallthrough]];
    default:
      if (which == 0) return;
  }
  if (which == 1) switch (Next()) {
    default: PD_THROW("This value is not supported.");
    // FOUND: warning:
    // FOUND-NEXT: note: no fix: 'Next()' may have an effect if it is evaluated again
  }
  switch (n) {
    case 2: n = 7; [[fallthrough]];
    default: PD_THROW("This value is not supported.");
    // FOUND: warning:
    // FOUND-NEXT: note: no fix: 'n' may have changed since the choice was made
  }
}

void Silent(int n, int m) {
  if (n == 1) ++effects;
  else if (m == 2) --effects;
  else PD_THROW("Two values were compared here.");
  if (n > 0) ++effects;
  else PD_THROW("This is no choice among constants.");
  switch (n) {
    default: PD_THROW("This value is not supported: ", n);
  }
}

int main() {
  TRY(Switch({1})); TRY(Switch({1, 2, 3})); TRY(Chains("relu", Mode::Max)); TRY(Chains("tanh", Mode::Sum));
  TRY(Declined(1, 0)); TRY(Declined(2, 2)); TRY(Silent(1, 1));
}
// CHECK: {{.*}} => Unimplemented: This rank is not supported. Received sizes.size() = 3.
// CHECK-NEXT: {{.*}} => Streamed: This mode is not supported. Received mode = 2.
// CHECK-NEXT: {{.*}} => Streamed: This activation is not supported. Received name = 'tanh'.
