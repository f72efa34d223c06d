// The dialect of 2024: errors live in common, and OP_INOUT_CHECK elsewhere.
#pragma once
#define ERROR_HOME ::common
#include "paddle/fluid/platform/check_support.h"

namespace common {
DECLARE_ERRORS
namespace errors {
DECLARE_ERROR_TYPE(InvalidType)
}  // namespace errors
}  // namespace common

namespace phi {
namespace errors = ::common::errors;
}  // namespace phi

#define PADDLE_THROW(...) RAISE_WITH_HINT("", __VA_ARGS__)

#ifdef PADDLE_WITH_CUDA
#define PADDLE_ENFORCE_GPU_SUCCESS(status)                                  \
  do {                                                                      \
    if ((status) != 0) RAISE_WITH_HINT("", ::common::errors::External("")); \
  } while (0)
#endif

namespace support {
template <typename... Pieces>
[[noreturn]] void RaiseStreamed(const char* fallback, const Pieces&... pieces) {
  std::ostringstream text;
  static_cast<void>((text << ... << pieces));
  throw Failure{"Streamed", text.str().empty() ? fallback : text.str(), ""};
}
}  // namespace support

#define PD_THROW(...) ::support::RaiseStreamed("No text.", ##__VA_ARGS__)
#define PD_CHECK(passed, ...) \
  do {                        \
    if (!(passed)) ::support::RaiseStreamed("Not true: " #passed, ##__VA_ARGS__); \
  } while (0)
#define TORCH_CHECK(passed, ...) PD_CHECK(passed, ##__VA_ARGS__)
