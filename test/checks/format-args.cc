// RUN: %tree && %exits 1 paddle-tidy check --checks=-*,paddle-format-args %s -- -I. | %findings
#include <cinttypes>

#include "paddle/fluid/framework/operator.h"

namespace errors = paddle::platform::errors;
#define FAIL(...) PADDLE_THROW(errors::External("It is %d and %d.", __VA_ARGS__))

template <typename... Values>
void Formats(int a, int64_t b, Values... values) {
  PADDLE_ENFORCE_EQ(a, b, errors::External("It is %d and %d.", a));
  // FOUND: warning: the format takes 2 arguments but is given 1 [paddle-format-args]
  PADDLE_ENFORCE_EQ(a, b, "It is {}.", a);
  // FOUND: warning: the format takes 0 arguments but is given 1
  PADDLE_THROW(errors::External("It is at 100%"));
  // FOUND: warning: the format has a stray '%'
  PADDLE_THROW(errors::External("It is %d."), a);
  // FOUND: warning: arguments stand outside the parentheses of the error type
  PADDLE_THROW(errors::External("%*d%% of %" PRId64 ", %.2f", 3, a, b, std::max<int>(a, b)));
  PADDLE_THROW(errors::External("It is %d and %d.", values...));
}
