// The sample's macros with less code at each call, which halves the compile time of
// tools/run_random_checks.py. They copy, compare and print the same values. Only the compiler sees
// them: the fix reads the sample's own.
#define ERROR_HOME ::paddle::platform
#include "paddle/fluid/platform/check_support.h"

namespace lean {
// The error is kept here, so that a call has no temporary to clean up.
static support::Failure pending;
struct Summary {};

template <typename... Args>
Summary Make(const char* type, const Args&... args) {
  pending.type = type;
  pending.hint.clear();
  pending.message = paddle::string::Sprintf(args...);
  return {};
}
template <typename... Args>
void Take(Args... args) {
  Make("Legacy", args...);
}
inline void Take(Summary) {}

[[noreturn]] inline void Raise() { throw pending; }
template <typename Left, typename Right>
[[noreturn]] void Raise(const Left& left, const Right& right) {
  pending.hint = support::Show(left, 0) + " vs " + support::Show(right, 0);
  Raise();
}
}  // namespace lean

#undef DECLARE_ERROR_TYPE
#define DECLARE_ERROR_TYPE(Type) \
  template <typename... Args>    \
  ::lean::Summary Type(Args... args) { return ::lean::Make(#Type, args...); }

#undef RAISE_WITH_HINT
#define RAISE_WITH_HINT(hint, ...) (::lean::Take(__VA_ARGS__), ::lean::Raise())

#undef COMPARE_COPIES
#define COMPARE_COPIES(left, right, op, ...)                                                       \
  do {                                                                                             \
    auto left_ = (left);                                                                           \
    auto right_ = (right);                                                                         \
    if (!(static_cast<typename ::support::Compared<decltype(left_), decltype(right_)>::type>(left_) \
       op static_cast<typename ::support::Compared<decltype(right_), decltype(left_)>::type>(right_))) \
      ::lean::Take(__VA_ARGS__), ::lean::Raise(left_, right_);                                     \
  } while (0)
