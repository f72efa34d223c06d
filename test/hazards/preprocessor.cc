// One spelling may have many types, or no AST at all.
// RUN: %fix-and-run > %t.out
// RUN: %fixed < %t.out
// RUN: FileCheck %s --check-prefix=NOTE < %t.out
// RUN: cd %t && g++ -I. -DOTHER_BUILD src/preprocessor.cc -o other && ./other | FileCheck %s --check-prefix=OTHER
#include "trial.h"

#define ALL_AGREE(n) PADDLE_ENFORCE(n > 0, "It must be positive here.")
// CHECK: #define ALL_AGREE(n) PADDLE_ENFORCE_GT(n, 0, ::paddle::platform::errors::InvalidArgument("It must be positive here. But received n = %d.", n))
#define DISAGREE(x) PADDLE_ENFORCE(x, "It must be set at this point.")
// CHECK: #define DISAGREE(x) PADDLE_ENFORCE(x, ::paddle::platform::errors::InvalidArgument("It must be set at this point."))
// NOTE: note: no fix: the condition's type is unknown
#define LOOSE(x) PADDLE_ENFORCE(x == 2, "It must be two at this point.")
// CHECK: #define LOOSE(x) PADDLE_ENFORCE(x == 2, {{.*}})
#define UNUSED_HERE(x) PADDLE_ENFORCE(x == 2, "It must be two at this point.")
// CHECK: #define UNUSED_HERE(x) PADDLE_ENFORCE_EQ(static_cast<bool>(x == 2), true, {{.*}})
#define PASS_ON(error) PADDLE_THROW(error)
// CHECK: #define PASS_ON(error) PADDLE_THROW(error)
#define FORWARD(...) PADDLE_ENFORCE(__VA_ARGS__)
// CHECK: #define FORWARD(...) PADDLE_ENFORCE(__VA_ARGS__)
// NOTE: note: no fix: its arguments come from the caller of a variadic macro
#define VISIT(...) { typedef int data_t; (__VA_ARGS__)(); } { typedef long data_t; (__VA_ARGS__)(); }

namespace paddle {
void Macros(int n, int* p) {
  ALL_AGREE(n);
  ALL_AGREE(n + 1);
  DISAGREE(n);
  DISAGREE(p);
  LOOSE(n);
  LOOSE(n > 0 ? 5 : n);
  if (n == 3) PASS_ON("some text to pass on");
  if (n == 4) PASS_ON(platform::errors::External("typed"));
  FORWARD(n < 9, "some text to pass on");
  VISIT([&] { data_t m = n; PADDLE_ENFORCE(m < 2, "It must be small at this point."); });
  // CHECK: VISIT([&] { data_t m = n; PADDLE_ENFORCE_LT(m, 2, platform::errors::InvalidArgument("It must be small at this point. But received m = %d.", m)); });
}
template <typename T>
void Template(T a, T b, std::vector<T> v) {
  PADDLE_ENFORCE(a == b, "The two values must be equal.");
  // CHECK: PADDLE_ENFORCE_EQ(static_cast<bool>(a == b), true, platform::errors::InvalidArgument("The two values must be equal."));
  PADDLE_ENFORCE(v.size() > 1, "There must be several values.");
  // CHECK: PADDLE_ENFORCE_GT(v.size(), 1, platform::errors::InvalidArgument("There must be several values. But received v.size() = %d.", v.size()));
}
void Branches(int n) {
#ifdef OTHER_BUILD
  std::vector<int> key;
  PADDLE_ENFORCE(n < 3, "The other build takes less.");
  // CHECK: PADDLE_ENFORCE_EQ(n < 3, true, platform::errors::InvalidArgument("The other build takes less. But received n = %d.", n));
  // OTHER: Branches(5): fired, effects 0 => InvalidArgument: The other build takes less. But received n = 5.
#else
  int key = 0;
#endif
  auto copy = key;
  PADDLE_ENFORCE_EQ(key, copy, "The key has changed meanwhile.");
  // CHECK: PADDLE_ENFORCE_EQ(key, copy, platform::errors::InvalidArgument("The key has changed meanwhile."));
}
void Nested(int n) {
  PADDLE_ENFORCE([&] { PADDLE_ENFORCE(n > 0, "The inner one is positive."); return n > 1; }(), "The outer one is true.");
  // CHECK: PADDLE_ENFORCE_EQ(([&] { PADDLE_ENFORCE_GT(n, 0, platform::errors::InvalidArgument("The inner one is positive. But received n = %d.", n)); return n > 1; }()), true, platform::errors::InvalidArgument("The outer one is true."));
}
const char* kText = "PADDLE_THROW(\"in a string\")";  /* PADDLE_THROW("in a comment") */
// CHECK: const char* kText = "PADDLE_THROW(\"in a string\")"; /* PADDLE_THROW("in a comment") */
}  // namespace paddle

using namespace paddle;
int one = 1;
int main() {
  TRY(Macros(0, &one)); TRY(Macros(1, nullptr)); TRY(Macros(1, &one)); TRY(Macros(2, &one));
  TRY(Template(1, 2, {})); TRY(Template<std::vector<int>>({}, {}, {})); TRY(Branches(5));
  TRY(Nested(0)); TRY(Nested(1)); TRY(Nested(2));
}
