// RUN: %fix-and-run --checks paddle-missing-message > %t.out
// RUN: %findings < %t.out
// RUN: %fixed < %t.out
#include "trial.h"

namespace paddle {
void Absent(int n, int* p, std::vector<int> v) {
  PADDLE_ENFORCE_LE(n % 4, 2UL);
  // FOUND: warning: the error has no message [paddle-missing-message]
  // CHECK: PADDLE_ENFORCE_LE(n % 4, 2UL, "Expected n %% 4 to be at most 2.");
  PADDLE_ENFORCE(!v.empty());
  // FOUND: warning: the error has no message
  // CHECK: PADDLE_ENFORCE(!v.empty(), "Expected v not to be empty.");
  PADDLE_ENFORCE_NOT_NULL(p, "");
  // FOUND: warning: the error's message is empty
  // CHECK: PADDLE_ENFORCE_NOT_NULL(p, "Expected p to be a non-null pointer.");
}
void Exact(int n, char c) {
  PADDLE_ENFORCE_LT(static_cast<size_t>(n), 3);
  // FOUND: warning: the error has no message
  // CHECK: PADDLE_ENFORCE_LT(static_cast<size_t>(n), 3, "Expected n to be non-negative and less than 3.");
  PADDLE_ENFORCE_NE(c, '"');
  // FOUND: warning: the error has no message
  // CHECK: PADDLE_ENFORCE_NE(c, '"', "Expected c to be different from '\"'.");
}
void Typed(std::string s, bool a, bool b) {
  PADDLE_ENFORCE_NE(s, "\"", platform::errors::External());
  // FOUND: warning: the error has no message
  // CHECK: PADDLE_ENFORCE_NE(s, "\"", platform::errors::External("Expected s to be different from '\\''."));
  PADDLE_ENFORCE_EQ(a || b, true, platform::errors::External(""));
  // FOUND: warning: the error's message is empty
  // CHECK: PADDLE_ENFORCE_EQ(a || b, true, platform::errors::External("Expected the condition a || b to be true."));
}
void Short(int n, std::string name) {
  PADDLE_ENFORCE_NE(n, 0, "twenty " "characters...");
  // FOUND: warning: the message is too short to help: 20 of at least 21 characters
  // FOUND-NEXT: note: no fix: only the author can say what went wrong
  // CHECK: PADDLE_ENFORCE_NE(n, 0, "twenty " "characters...");
  PADDLE_ENFORCE_NE(n, 1, "twenty-one characters");
  PADDLE_ENFORCE_NE(n, 2, "%s is unknown.", name);
  PADDLE_ENFORCE_NE(n, 3, name);
  PADDLE_THROW();
  // FOUND: warning: the error has no message
  // FOUND-NEXT: note: no fix: only the author can say what went wrong
  // CHECK: PADDLE_THROW();
}
}  // namespace paddle

using namespace paddle;
int main() {
  TRY(Absent(3, nullptr, {})); TRY(Absent(0, nullptr, {})); TRY(Absent(0, nullptr, {1}));
  TRY(Typed("\"", true, true)); TRY(Typed("", false, false)); TRY(Short(0, "")); TRY(Short(4, ""));
}
// CHECK: Absent(3, nullptr, {}): fired, effects 0 => Legacy: Expected n % 4 to be at most 2.
