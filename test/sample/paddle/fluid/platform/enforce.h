// The dialect of 2020: errors live in paddle::platform.
#pragma once
#define ERROR_HOME ::paddle::platform
#include "paddle/fluid/platform/check_support.h"

namespace paddle {
namespace platform {
DECLARE_ERRORS
}  // namespace platform
}  // namespace paddle

#define PADDLE_THROW(...) RAISE_WITH_HINT("", __VA_ARGS__)

#define OP_INOUT_CHECK(found, role, name, op)                        \
  PADDLE_ENFORCE_EQ(found, true,                                     \
                    paddle::platform::errors::NotFound(              \
                        "%s(%s) of %s is missing.", role, name, op))

#ifdef PADDLE_WITH_CUDA
#define PADDLE_ENFORCE_CUDA_SUCCESS(status, ...)               \
  do {                                                         \
    if ((status) != 0) RAISE_WITH_HINT("status", __VA_ARGS__); \
  } while (0)
#endif
