#ifndef PADDLE_TIDY_MATCHERS_DEVICECODE_H
#define PADDLE_TIDY_MATCHERS_DEVICECODE_H

namespace clang {
class FunctionDecl;
class Preprocessor;
} // namespace clang

namespace paddle_tidy {

/// Whether nvcc compiles \p Function for the device. This holds in a plain
/// C++ parse too, where qualifiers such as HOSTDEVICE expand to nothing.
bool isDeviceFunction(const clang::FunctionDecl &Function,
                      clang::Preprocessor &Macros);

} // namespace paddle_tidy

#endif
