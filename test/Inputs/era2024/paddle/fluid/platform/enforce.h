#pragma once
#include "paddle/common/enforce.h"

#define OP_INOUT_CHECK(found, role, name, op) \
  PADDLE_ENFORCE_EQ(                          \
      found, true, common::errors::NotFound("%s(%s) of %s is missing.", role, name, op))
