// What the check macros of every era have in common. The includer names the
// namespace of ErrorSummary in ERROR_HOME.
#pragma once
#include <cstdio>
#include <type_traits>
#include <utility>

#include "paddle/fluid/string/printf.h"

namespace support {

struct Failure {
  std::string type, message, hint;
};

template <typename T>
auto Show(const T& value, int)
    -> decltype(std::declval<std::ostream&>() << value, std::string()) {
  return paddle::string::Sprintf("%s", value);
}
template <typename T>
std::string Show(const T&, long) {
  return "?";
}

// Two numbers meet in their common type; anything else stays as it is.
template <typename T, typename Other,
          bool = std::is_arithmetic<T>::value&& std::is_arithmetic<Other>::value>
struct Compared {
  typedef const T& type;
};
template <typename T, typename Other>
struct Compared<T, Other, true> : std::common_type<T, Other> {};

inline bool IsError(bool passed) { return !passed; }

}  // namespace support

#define DECLARE_ERROR_TYPE(Type)                                  \
  template <typename... Args>                                     \
  ErrorSummary Type(Args... args) {                               \
    ErrorSummary error;                                           \
    error.type = #Type;                                           \
    error.message = ::paddle::string::Sprintf(args...);           \
    return error;                                                 \
  }

#define DECLARE_ERRORS                                            \
  struct ErrorSummary {                                           \
    template <typename... Args>                                   \
    explicit ErrorSummary(Args... args)                           \
        : type("Legacy"), message(::paddle::string::Sprintf(args...)) {} \
    std::string type, message;                                    \
  };                                                              \
  namespace errors {                                              \
  DECLARE_ERROR_TYPE(InvalidArgument)                             \
  DECLARE_ERROR_TYPE(NotFound)                                    \
  DECLARE_ERROR_TYPE(OutOfRange)                                  \
  DECLARE_ERROR_TYPE(AlreadyExists)                               \
  DECLARE_ERROR_TYPE(ResourceExhausted)                           \
  DECLARE_ERROR_TYPE(PreconditionNotMet)                          \
  DECLARE_ERROR_TYPE(ExecutionTimeout)                            \
  DECLARE_ERROR_TYPE(Unimplemented)                               \
  DECLARE_ERROR_TYPE(PermissionDenied)                            \
  DECLARE_ERROR_TYPE(Fatal)                                       \
  DECLARE_ERROR_TYPE(Unavailable)                                 \
  DECLARE_ERROR_TYPE(External)                                    \
  }

#define RAISE_WITH_HINT(hint, ...)                                \
  do {                                                            \
    const auto error_ = ERROR_HOME::ErrorSummary(__VA_ARGS__);    \
    throw ::support::Failure{error_.type, error_.message, hint};  \
  } while (0)

#define COMPARE_COPIES(left, right, op, ...)                                  \
  do {                                                                        \
    auto left_ = (left);                                                      \
    auto right_ = (right);                                                    \
    typedef decltype(left_) Left_;                                            \
    typedef decltype(right_) Right_;                                          \
    if (!(static_cast<typename ::support::Compared<Left_, Right_>::type>(left_) \
              op static_cast<typename ::support::Compared<Right_, Left_>::type>(right_))) \
      RAISE_WITH_HINT(::support::Show(left_, 0) + " vs " + ::support::Show(right_, 0), \
                      __VA_ARGS__);                                           \
  } while (0)

#ifndef DEVICE_TRAP
#define DEVICE_TRAP() asm("trap;")
#endif

// hipcc has this form in host functions too.
#if defined(__CUDA_ARCH__) || defined(__HIPCC__)
#define PADDLE_ENFORCE(passed, format, ...) \
  do {                                      \
    if (!(passed)) {                        \
      printf("" format "\n", ##__VA_ARGS__); \
      DEVICE_TRAP();                        \
    }                                       \
  } while (0)
#else
#define PADDLE_ENFORCE(passed, ...)                                  \
  do {                                                               \
    auto passed_ = (passed);                                         \
    using ::support::IsError;                                        \
    if (IsError(passed_)) RAISE_WITH_HINT("", __VA_ARGS__);          \
  } while (0)
#endif

#define PADDLE_ENFORCE_EQ(a, b, ...) COMPARE_COPIES(a, b, ==, __VA_ARGS__)
#define PADDLE_ENFORCE_NE(a, b, ...) COMPARE_COPIES(a, b, !=, __VA_ARGS__)
#define PADDLE_ENFORCE_GT(a, b, ...) COMPARE_COPIES(a, b, >, __VA_ARGS__)
#define PADDLE_ENFORCE_GE(a, b, ...) COMPARE_COPIES(a, b, >=, __VA_ARGS__)
#define PADDLE_ENFORCE_LT(a, b, ...) COMPARE_COPIES(a, b, <, __VA_ARGS__)
#define PADDLE_ENFORCE_LE(a, b, ...) COMPARE_COPIES(a, b, <=, __VA_ARGS__)
#define PADDLE_ENFORCE_NOT_NULL(pointer, ...)                                 \
  do {                                                                        \
    if (nullptr == (pointer))                                                 \
      RAISE_WITH_HINT(::paddle::string::Sprintf(#pointer " is null"), __VA_ARGS__); \
  } while (0)
