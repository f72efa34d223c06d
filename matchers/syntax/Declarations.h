#ifndef PADDLE_TIDY_MATCHERS_SYNTAX_DECLARATIONS_H
#define PADDLE_TIDY_MATCHERS_SYNTAX_DECLARATIONS_H

#include "matchers/syntax/Tokens.h"
#include "llvm/ADT/SmallVector.h"

namespace paddle_tidy {

/// One declaration of a namespace or a class, one #define or one #include, as
/// it is written.
struct Declaration {
  enum class Kind : std::uint8_t {
    Other,
    /// Its head alone. The members follow.
    Class,
    /// It is used through its class, as an operator or a type within is.
    Nameless,
    /// A constructor or a destructor, which gives no value its type.
    Constructor,
    /// This and those below declare nothing of their own.
    /// A using-declaration, which names what is declared elsewhere.
    Repetition,
    /// A using-directive, or an operator for no type of its own.
    Pervasive,
    Include
  };

  Kind What = Kind::Other;
  bool IsOverride = false;
  Span Text;
  /// The end of the tokens that decide the type and the value of a use.
  unsigned TypeEnd = 0;
  /// The end of all that a parse of a use reads: a getter's body, but no other.
  unsigned HeadEnd = 0;
  /// The words by which other code uses it. For a nameless one, they are the
  /// types that it works on.
  llvm::SmallVector<StringRef, 1> Names;
  /// The first arguments of macros, which may paste more to them.
  llvm::SmallVector<StringRef, 1> Stems;
  /// The classes around it, or the one that qualifies its name, outermost
  /// first.
  llvm::SmallVector<StringRef, 1> Owners;
  /// The #if and #else lines around it, but for an include guard.
  llvm::SmallVector<Span, 1> Conditions;
  std::string Namespace;
};

/// Those of all branches, in order.
std::vector<Declaration> declarationsIn(const Tokens &Source);

} // namespace paddle_tidy

#endif
