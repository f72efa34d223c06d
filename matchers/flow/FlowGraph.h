#ifndef PADDLE_TIDY_MATCHERS_FLOW_FLOWGRAPH_H
#define PADDLE_TIDY_MATCHERS_FLOW_FLOWGRAPH_H

#include "matchers/ast/Expansions.h"
#include "matchers/flow/Imprint.h"
#include "clang/AST/ParentMap.h"
#include "clang/Analysis/CFG.h"
#include "llvm/ADT/DenseSet.h"

namespace paddle_tidy {

/// Clang's CFG of a function and of its lambdas, with what Paddle's checks add
/// to it.
class FlowGraph {
public:
  /// Just before the element Index of a block.
  struct Point {
    const clang::CFGBlock *Block;
    unsigned Index;
  };

  FlowGraph(const WrittenFile &File, const Parse &Parsed,
            const Expansions &Found, const clang::FunctionDecl &Function);

  /// Nothing if \p Node is never evaluated, or Clang could build no graph.
  std::optional<Point> pointOf(const clang::Stmt &Node) const;
  /// The lambda whose body \p Block is part of, if any.
  const clang::Stmt *lambdaOf(const clang::CFGBlock &Block) const {
    return Lambdas.lookup(Block.getParent());
  }
  const clang::Stmt *parentOf(const clang::Stmt &Node) const {
    return Parents.getParent(&Node);
  }
  /// Whether anything in the function may change \p Variable.
  bool everChanges(const clang::Decl &Variable) const {
    return ChangedAt.contains(&Variable);
  }
  /// Whether a variable of \p Value may be changed in the bytes \p Between.
  bool mayChangeIn(const clang::Stmt &Value, ByteRange Between) const;
  /// False if no other expression of the function is the same as \p Value.
  bool mayRecur(const clang::Stmt &Value) const {
    return Occurrences.lookup(imprintOf(Value)) != 1;
  }

  const Tokens &source() const { return File.Source; }
  /// The offset of the first token of \p Node, or of the macro that spells it.
  unsigned offsetOf(const clang::Stmt &Node) const;

  /// The check macros, by the nodes of their operands. Their bodies hide the
  /// comparison, and may be missing.
  llvm::DenseMap<const clang::Stmt *, const ConditionCall *> Checks;
  /// The uses that may change their variable.
  llvm::DenseSet<const clang::Stmt *> Changes;
  /// The offsets at which the text of a node begins.
  llvm::DenseSet<unsigned> ParsedOffsets;

private:
  void addBody(const clang::Decl &Owner, const clang::Stmt *Lambda);

  const WrittenFile &File;
  const Parse &Parsed;
  clang::ParentMap Parents;
  std::vector<std::unique_ptr<clang::CFG>> Graphs;
  llvm::DenseMap<const clang::CFG *, const clang::Stmt *> Lambdas;
  llvm::DenseMap<const clang::Stmt *, Point> Points;
  /// The offsets of each variable's Changes, in order.
  llvm::DenseMap<const clang::Decl *, std::vector<unsigned>> ChangedAt;
  llvm::DenseMap<Imprint, unsigned> Occurrences;
};

} // namespace paddle_tidy

#endif
