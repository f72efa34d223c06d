// glog's checks, which here report an abort in a way that a test can catch.
#pragma once
#include <sstream>

#include "paddle/fluid/platform/enforce.h"

namespace google {
struct Fatal {
  std::ostream& stream() { return text; }
  ~Fatal() noexcept(false) { throw support::Failure{"abort", text.str().substr(0, text.str().find('\n')), ""}; }
  std::ostringstream text;
};
struct Voidify {
  void operator&(std::ostream&) {}
};
template <typename T>
T&& NotNull(T&& pointer) {
  if (pointer == nullptr) Fatal().stream();
  return std::forward<T>(pointer);
}
}  // namespace google

#define LOG(severity) ::google::Fatal().stream()
#define CHECK(condition) !!(condition) ? (void)0 : ::google::Voidify() & LOG(FATAL)
#define CHECK_EQ(a, b) CHECK((a) == (b))
#define CHECK_GE(a, b) CHECK((a) >= (b))
#define CHECK_LT(a, b) CHECK((a) < (b))
#define CHECK_NOTNULL(pointer) ::google::NotNull(pointer)
#define DCHECK(condition) CHECK(true || (condition))
