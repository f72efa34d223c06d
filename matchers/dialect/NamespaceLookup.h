#ifndef PADDLE_TIDY_MATCHERS_DIALECT_NAMESPACELOOKUP_H
#define PADDLE_TIDY_MATCHERS_DIALECT_NAMESPACELOOKUP_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace clang {
class ASTContext;
class NamespaceDecl;
} // namespace clang

namespace paddle_tidy {

/// The namespace that declares the error types, whatever its name and era.
class ErrorNamespace {
public:
  explicit ErrorNamespace(const clang::ASTContext &Context);

  bool exists() const { return Namespace != nullptr; }
  /// Its full name, outermost part first.
  const std::vector<llvm::StringRef> &path() const { return Path; }
  std::vector<std::string> types() const;

  enum class Reach : std::uint8_t {
    /// The spelling means nothing, or may be hidden.
    Misses,
    /// It names another library's namespace.
    Rival,
    /// Its first name is found in a namespace around the call.
    Near,
    /// Its first name is found only after leaving every namespace, so a
    /// declaration that this parse did not see could hide it.
    Global
  };
  /// Looks up \p Spelling from inside the scopes \p From.
  Reach reach(llvm::ArrayRef<llvm::StringRef> Spelling,
              llvm::ArrayRef<std::string> From) const;

private:
  const clang::ASTContext &Context;
  const clang::NamespaceDecl *Namespace = nullptr;
  std::vector<llvm::StringRef> Path;
};

} // namespace paddle_tidy

#endif
