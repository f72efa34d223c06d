#ifndef PADDLE_TIDY_CHECKS_ENGINE_REGISTRY_H
#define PADDLE_TIDY_CHECKS_ENGINE_REGISTRY_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <memory>

namespace clang::tidy {
class ClangTidyContext;
} // namespace clang::tidy

namespace paddle_tidy {

class PaddleCheck;

using CheckFactory = std::unique_ptr<PaddleCheck>(
    llvm::StringRef Name, clang::tidy::ClangTidyContext *Context);

#define PADDLE_CHECK(Name, Class, OnByDefault) CheckFactory make##Class;
#define PADDLE_PYTHON_CHECK(Name, OnByDefault)
#include "checks/Checks.def"

/// Ends the source of each check.
#define DEFINE_CHECK_FACTORY(Class)                                            \
  std::unique_ptr<PaddleCheck> make##Class(                                    \
      llvm::StringRef Name, clang::tidy::ClangTidyContext *Context) {          \
    return std::make_unique<Class>(Name, Context);                             \
  }

struct CheckEntry {
  llvm::StringLiteral Name;
  /// Null for a check of Python files.
  CheckFactory *Make;
  bool OnByDefault;
};

inline constexpr CheckEntry AllChecks[] = {
#define PADDLE_CHECK(Name, Class, OnByDefault) {Name, make##Class, OnByDefault},
#define PADDLE_PYTHON_CHECK(Name, OnByDefault) {Name, nullptr, OnByDefault},
#include "checks/Checks.def"
};

/// The checks of C++ that checks/python implements too.
inline constexpr llvm::StringLiteral InBothLanguages[] = {
    "paddle-unchecked-axis", "paddle-unchecked-divisor",
    "paddle-unchecked-rank"};

} // namespace paddle_tidy

#endif
