#ifndef PADDLE_TIDY_MATCHERS_FLOW_LOCALCHANGES_H
#define PADDLE_TIDY_MATCHERS_FLOW_LOCALCHANGES_H

#include "matchers/ast/Parse.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"

namespace clang {
class DeclRefExpr;
class Stmt;
class VarDecl;
} // namespace clang

namespace paddle_tidy {

/// Calls \p OnChange for each use in \p Body that may change its variable, and
/// \p OnDeclare for each variable.
void findChanges(const clang::Stmt *Body,
                 llvm::function_ref<void(const clang::DeclRefExpr &)> OnChange,
                 llvm::function_ref<void(const clang::VarDecl &)> OnDeclare);

/// Knows which local variables still hold their first value at a check.
class LocalChanges {
public:
  LocalChanges(const WrittenFile &File, const Parse &Parsed)
      : File(File), Parsed(Parsed) {}

  /// Whether nothing between its declaration and \p Check can have changed it.
  bool isUnchanged(const clang::VarDecl &Variable, const Site &Check);
  /// Whether its name means it at \p Check too, with no capture needed.
  bool isVisible(const clang::VarDecl &Variable, const Site &Check);

  /// Whether nothing between the offset \p From and \p Check can have freed or
  /// changed what a pointer or reference names.
  bool isQuietSince(unsigned From, const Site &Check);
  /// Whether a pragma between them may list the variables that \p Check can
  /// name, as OpenMP's do.
  bool followsPragma(unsigned From, const Site &Check) const;
  /// Whether a lambda that opens after the offset \p After holds \p Check.
  bool isInLambda(const Site &Check, unsigned After) const;

  const Parse &parse() const { return Parsed; }
  const clang::ASTContext &context() const { return Parsed.Context; }

private:
  void read(const clang::VarDecl &Variable);

  void readActions(const clang::Stmt *Node);
  bool mayActAt(unsigned TokenIndex) const;
  /// The offset up to which a change can take effect before \p Check.
  unsigned limitFor(unsigned Declared, const Site &Check) const;
  bool variesByBuild(unsigned Declared, const Site &Check) const;
  bool mayChangeInText(StringRef Name, ByteRange Bytes,
                       const Site &Check) const;

  const WrittenFile &File;
  const Parse &Parsed;
  llvm::DenseSet<const void *> FunctionsRead;
  /// The offsets of the uses that may change each variable.
  llvm::DenseMap<const void *, llvm::SmallVector<unsigned, 2>> Changes;
  /// Their actions are read only on demand, as few checks ask.
  llvm::SmallVector<const clang::Stmt *> BodiesToRead;
  /// The offsets of the nodes that may act, and of all that were parsed.
  llvm::DenseSet<unsigned> Actions;
  llvm::DenseSet<unsigned> ParsedOffsets;
  /// The offsets at which each name is declared.
  llvm::StringMap<llvm::SmallVector<unsigned, 2>> Declarations;
};

} // namespace paddle_tidy

#endif
