#ifndef PADDLE_TIDY_MATCHERS_SYNTAX_DECLARATIONS_H
#define PADDLE_TIDY_MATCHERS_SYNTAX_DECLARATIONS_H

#include "matchers/syntax/Directives.h"

namespace paddle_tidy {

/// One declaration of a namespace or a class, or one #define, as it is written.
struct Declaration {
  Span Text;
  /// Where a body begins that tells nothing to those who only see the head.
  unsigned HiddenFrom = 0;
  /// The words by which other code uses it. For an operator, which has no
  /// name, they are the types that it works on.
  llvm::SmallVector<StringRef, 2> Names;
  /// The first arguments of macros, which may paste more to them.
  llvm::SmallVector<StringRef, 1> Stems;
  /// Code that has none of those words may depend on it too.
  bool IsPervasive = false;
  /// The classes around it, or those that qualify its name.
  std::string Owner;
  /// The namespaces, classes and #if lines around it.
  std::string Context;
};

/// Those of all branches, in order. An #if between declarations is a pervasive
/// one with no text but its line.
std::vector<Declaration> declarationsIn(const Tokens &Source);

} // namespace paddle_tidy

#endif
