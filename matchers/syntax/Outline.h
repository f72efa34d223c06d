#ifndef PADDLE_TIDY_MATCHERS_SYNTAX_OUTLINE_H
#define PADDLE_TIDY_MATCHERS_SYNTAX_OUTLINE_H

#include "matchers/syntax/Directives.h"
#include "matchers/syntax/Tokens.h"
#include "llvm/ADT/SmallVector.h"
#include <cstdint>

namespace paddle_tidy {

/// A pair of braces, or the body of a #define.
struct Scope {
  enum class Kind : std::uint8_t { File, Namespace, Class, Function, Block };

  Kind What = Kind::File;
  unsigned Parent = 0;
  /// The names that it opens. For a function, the qualifiers of its name.
  llvm::SmallVector<StringRef, 2> Names;
  /// The tokens before the opening brace.
  Span Head;
  /// The byte after the closing brace.
  unsigned End = ~0U;
  /// It, or a scope around it, is marked as device code.
  bool Device = false;
};

/// The nesting of a file, read from its text so that it covers every branch.
class Outline {
public:
  Outline(const Tokens &Source, const Directives &Preprocessing);

  /// The scopes around a token, innermost first, without the file's own.
  llvm::SmallVector<const Scope *, 8> around(unsigned TokenIndex) const;
  bool isDevice(unsigned TokenIndex) const {
    return Scopes[ScopeOfToken[TokenIndex]].Device;
  }
  /// The outermost function around a token, if any.
  const Scope *function(unsigned TokenIndex) const;
  const std::vector<Scope> &scopes() const { return Scopes; }

private:
  std::vector<Scope> Scopes;
  std::vector<unsigned> ScopeOfToken;
};

/// The name of \p Function; empty for an operator or any other scope.
StringRef functionName(const Tokens &Source, const Scope &Function);
/// The tokens of \p Around, with its braces.
inline Span bodyOf(const Tokens &Source, const Scope &Around) {
  return {Around.Head.End,
          std::min(Source.firstAfter(Around.End - 1), Source.size())};
}

bool isLambda(const Tokens &Source, const Scope &Around);

/// Whether the name at \p I stands where a value does, as in `kind == DEVICE`,
/// and so qualifies nothing.
bool standsAsValue(const Tokens &Source, unsigned I);

/// `__global__`, `__device__`, `HOSTDEVICE` and the like.
bool isDeviceQualifier(StringRef Word);

} // namespace paddle_tidy

#endif
