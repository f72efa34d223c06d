// Follows Paddle's registry in a parse for the model. A registration, which
// would instantiate its kernel for every type, becomes one call that names it.
#pragma once
#if __has_include("paddle/phi/core/kernel_registry.h")
#include "paddle/phi/core/kernel_registry.h"
#endif

#define PADDLE_TIDY_REGISTER(Name, Backend, Layout, Function, ...)             \
  template <class Registry>                                                    \
  void paddleTidyRegister(char (&)[__COUNTER__ + 1]) {                         \
    Registry::template add<__VA_ARGS__>(#Name, #Backend, #Layout, Function);   \
  }                                                                            \
  template <class Key, class Kernel>                                           \
  void paddleTidyAdjust(char (&)[__COUNTER__], Key kernel_key, Kernel *kernel)

#undef PD_REGISTER_KERNEL
#undef PD_REGISTER_KERNEL_FOR_ALL_DTYPE
#undef PD_REGISTER_KERNEL_FOR_ALL_BACKEND_DTYPE
#undef PD_REGISTER_KERNEL_FOR_ALL_BACKEND_DTYPE_EXCEPT_CUSTOM
#define PD_REGISTER_KERNEL PADDLE_TIDY_REGISTER
#define PD_REGISTER_KERNEL_FOR_ALL_DTYPE PADDLE_TIDY_REGISTER
#define PD_REGISTER_KERNEL_FOR_ALL_BACKEND_DTYPE(Name, Layout, Function)       \
  PADDLE_TIDY_REGISTER(Name, CPU, Layout, Function)
#define PD_REGISTER_KERNEL_FOR_ALL_BACKEND_DTYPE_EXCEPT_CUSTOM                 \
  PD_REGISTER_KERNEL_FOR_ALL_BACKEND_DTYPE

// Most kernels for the XPU begin with it, and only that build declares it.
#ifndef PADDLE_WITH_XPU
template <class T> struct XPUTypeTrait {
  using Type = T;
};
#endif
