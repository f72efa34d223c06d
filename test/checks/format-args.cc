// RUN: %fix-and-run --checks paddle-format-args > %t.out
// RUN: %findings < %t.out
// RUN: %fixed < %t.out
#include <cinttypes>

#include "trial.h"

namespace errors = paddle::platform::errors;
using paddle::string::Sprintf;
#define FAIL(...) PADDLE_THROW(errors::External("It is %d and %d.", __VA_ARGS__))

void Mended(int which, int n, std::string name, const char* text) {
  PADDLE_ENFORCE_NE(which, 0, errors::External("Item {} is {}.", n, name));
  // FOUND: error: the format takes 0 arguments but is given 2; '{}' is no placeholder [paddle-format-args]
  // CHECK: PADDLE_ENFORCE_NE(which, 0, errors::External("Item %d is %s.", n, name));
  PADDLE_ENFORCE_NE(which, 1, errors::External("It must be odd", "but is %d.", n));
  // FOUND: error: the format takes 0 arguments but is given 2; a comma stands between two literals
  // CHECK: PADDLE_ENFORCE_NE(which, 1, errors::External("It must be odd " "but is %d.", n));
  PADDLE_ENFORCE_NE(which, 2, errors::External("The file <", name, "> has size ", n));
  // FOUND: error: the format takes 0 arguments but is given 3
  // CHECK: PADDLE_ENFORCE_NE(which, 2, errors::External("The file <%s> has size %d", name, n));
  PADDLE_ENFORCE_NE(which, 3, errors::External("Need n % 16 = 0, not %d; see %PATH%.", n));
  // FOUND: error: the format has a stray '%', which is neither a placeholder nor '%%'
  // CHECK: PADDLE_ENFORCE_NE(which, 3, errors::External("Need n %% 16 = 0, not %d; see %%PATH%%.", n));
  PADDLE_ENFORCE_NE(which, 4, errors::External("Received d%.", n));
  // FOUND: error: the format has a stray '%'
  // CHECK: PADDLE_ENFORCE_NE(which, 4, errors::External("Received %d.", n));
  PADDLE_ENFORCE_NE(which, 5, errors::External(name.c_str()));
  // FOUND: warning: run-time text is used as a format, and would be cut at a '%'
  // CHECK: PADDLE_ENFORCE_NE(which, 5, errors::External("%s", name.c_str()));
  PADDLE_ENFORCE_NE(which, 6, errors::External(text));
  // FOUND: warning: run-time text is used as a format
  // CHECK: PADDLE_ENFORCE_NE(which, 6, errors::External("%s", text));
  PADDLE_ENFORCE_NE(which, 7, errors::External("It must not be seven.", which));
  // FOUND: error: the format takes 0 arguments but is given 1
  // CHECK: PADDLE_ENFORCE_NE(which, 7, errors::External("It must not be seven. But received which = %d.", which));
  const auto stored = errors::External("Sizes differ: [] vs [].", which, n);
  // FOUND: error: the format takes 0 arguments but is given 2
  // CHECK: const auto stored = errors::External("Sizes differ: [%d] vs [%d].", which, n);
  PADDLE_ENFORCE_NE(which, 8, stored.message);
  PADDLE_THROW(errors::External(Sprintf("It is {}.", n)));
  // FOUND: error: the format takes 0 arguments but is given 1; '{}'
  // CHECK: PADDLE_THROW(errors::External(Sprintf("It is %d.", n)));
}

template <typename... Values>
void Reported(int a, int64_t b, std::string name, Values... values) {
  PADDLE_ENFORCE_EQ(a, b, errors::External("It is %d and %d.", a));
  // FOUND: error: the format takes 2 arguments but is given 1
  // FOUND-NEXT: note: no fix: only the author knows what was meant
  PADDLE_ENFORCE_EQ(a, b, errors::External("%s is taken.", "x", a));
  // FOUND: error: the format takes 1 argument but is given 2
  // FOUND-NEXT: note: no fix:
  PADDLE_ENFORCE_EQ(a, b, errors::External("Op %s has no input", "conv", "X"));
  // FOUND: error: the format takes 1 argument but is given 2 [
  // FOUND-NEXT: note: no fix:
  PADDLE_ENFORCE_EQ(a, b, errors::External("Expected {} or a list, got ", name));
  // FOUND: error:
  // FOUND-NEXT: note: no fix:
  PADDLE_ENFORCE_EQ(a, b, errors::External("The shape is [%s], the rank %", name));
  // FOUND: error: the format has a stray '%'
  // FOUND-NEXT: note: no fix:
  PADDLE_ENFORCE_EQ(a, b, errors::External("The size % dim must be 0, not ", a));
  // FOUND: error: the format has a stray '%'
  name = Sprintf("prefix", "_suffix");
  // FOUND: error:
  // FOUND-NEXT: note: the fix is unsafe: the text is not known to be an error's
  PADDLE_ENFORCE_EQ(a, 4, errors::External("It must be 4", " but is %d != 5.", a));
  // FOUND: error:
  // FOUND-NEXT: note: the fix is unsafe: the text that it brings in compares with a number
#define BOTH a, b
  PADDLE_ENFORCE_EQ(a, b, errors::External("It is %d and %d.", BOTH));
  PADDLE_ENFORCE_EQ(a, b, errors::External(name + " is %d.", a));
  // FOUND: error: a std::string is not a format: no placeholder in it is filled
  PADDLE_ENFORCE_EQ(a, b, errors::External("The size is " + a));
  // FOUND: error: adding a number to a literal skips its characters
#ifdef ANOTHER_BUILD
  PADDLE_THROW(errors::External("It is %d."), a);
  // FOUND: error: arguments stand outside the parentheses of the error type
  // CHECK: PADDLE_THROW(errors::External("It is %d.", a));
  PADDLE_THROW(errors::External(("It is %d.", a)));
  // FOUND: error: the extra parentheses make the format and its values one argument
  // CHECK: PADDLE_THROW(errors::External("It is %d.", a));
  return tensorflow::errors::InvalidArgument("It joins ", a);
#endif
  const char* fixed = "A constant.";
  PADDLE_ENFORCE_EQ(a, b, errors::External(fixed));
  PADDLE_ENFORCE_EQ(a, b, errors::External(name));
  PADDLE_ENFORCE_EQ(a, b, errors::External(("%s fits any type, like {}."), a));
  PADDLE_THROW(errors::External("%*d%% of %" PRId64 ", %.2f", 3, a, b, std::max<int>(a, b)));
  PADDLE_THROW(errors::External("It is %d and %d.", values...));
}

int main() {
  static int which = 0;
  for (; which < 10; ++which) TRY(Mended(which, 40, "50% off", "1% left"));
}
// CHECK: {{.*}} => External: Item 40 is 50% off.
// CHECK: {{.*}} => External: It must be odd but is 40.
// CHECK: {{.*}} => External: The file <50% off> has size 40
// CHECK: {{.*}} => External: Need n % 16 = 0, not 40; see %PATH%.
// CHECK: {{.*}} => External: Received 40.
// CHECK: {{.*}} => External: 50% off
// CHECK: {{.*}} => External: 1% left
// CHECK: {{.*}} => External: It must not be seven. But received which = 7.
// CHECK: {{.*}} => Legacy: {{.*}}Sizes differ: [8] vs [40].
// CHECK: {{.*}} => External: It is 40.
