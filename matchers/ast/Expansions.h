#ifndef PADDLE_TIDY_MATCHERS_AST_EXPANSIONS_H
#define PADDLE_TIDY_MATCHERS_AST_EXPANSIONS_H

#include "matchers/ast/Parse.h"
#include "llvm/ADT/DenseMap.h"
#include <set>

namespace clang {
class Expr;
class FunctionDecl;
class SourceLocation;
class Stmt;
} // namespace clang

namespace paddle_tidy {

/// The AST nodes behind the text of a file. Templates are read as written: an
/// instantiation says nothing about the ones that other files make.
struct Expansions {
  Expansions(const WrittenFile &File, const Parse &Parsed);

  /// The function whose head has the bytes \p Head, if it was parsed.
  const clang::FunctionDecl *functionNamedIn(ByteRange Head) const;

  /// Whether all of \p Function was parsed: no #if has left out any statement.
  bool hasAllOf(const WrittenFile &File, const Scope &Function) const;

  /// The expressions that each operand or message argument became.
  llvm::DenseMap<const Term *, llvm::SmallVector<const clang::Expr *, 1>> Of;
  /// The functions and lambdas that those expressions stand in.
  llvm::DenseMap<const Term *,
                 llvm::SmallVector<const clang::FunctionDecl *, 2>>
      Within;
  /// The functions that the file defines, by the offset of their name.
  std::vector<std::pair<unsigned, const clang::FunctionDecl *>> Functions;
  /// The offsets at which the statements of their blocks begin.
  std::set<unsigned> Statements;
};

/// The tokens of \p File that spell \p Node; none if the body of a macro spells
/// a part.
Span tokensOf(const clang::Stmt &Node, const WrittenFile &File,
              const Parse &Parsed);

/// The offset in the parsed file at which \p Location is expanded, if it is.
std::optional<unsigned> offsetInFile(clang::SourceLocation Location,
                                     const Parse &Parsed);

} // namespace paddle_tidy

#endif
