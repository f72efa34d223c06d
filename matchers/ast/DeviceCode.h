#ifndef PADDLE_TIDY_MATCHERS_AST_DEVICECODE_H
#define PADDLE_TIDY_MATCHERS_AST_DEVICECODE_H

#include "matchers/calls/WrittenFile.h"
#include "llvm/ADT/DenseMap.h"

namespace clang {
class FunctionDecl;
class Preprocessor;
} // namespace clang

namespace paddle_tidy {

/// Finds the device code that a file's own text does not show. It works in a
/// plain C++ parse too, where qualifiers such as HOSTDEVICE expand to nothing.
class DeviceCode {
public:
  DeviceCode(const WrittenFile &File, clang::Preprocessor &Macros)
      : File(File), Macros(Macros) {}

  /// By any of its declarations.
  bool isDeviceFunction(const clang::FunctionDecl &Function);
  /// Whether a macro that may expand to a qualifier marks a scope around the
  /// token, or takes the token in an argument.
  bool isMarkedAt(unsigned TokenIndex);

private:
  bool isMarked(const Scope &Around);
  bool isQualifier(StringRef Name, unsigned DepthLeft);
  bool namesQualifier(const std::string &Code, unsigned DepthLeft);

  const WrittenFile &File;
  clang::Preprocessor &Macros;
  llvm::DenseMap<const void *, bool> Known;
  llvm::StringMap<bool> KnownNames;
};

} // namespace paddle_tidy

#endif
