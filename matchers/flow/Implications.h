#ifndef PADDLE_TIDY_MATCHERS_FLOW_IMPLICATIONS_H
#define PADDLE_TIDY_MATCHERS_FLOW_IMPLICATIONS_H

#include "matchers/flow/FlowGraph.h"
#include "matchers/flow/Guards.h"
#include "matchers/flow/Reach.h"
#include "clang/AST/ExprCXX.h"

/// For this folder alone.
namespace paddle_tidy::flow {

using namespace clang;

/// For a guard of which either part is enough, and of which both are needed.
inline Answer either(Answer Left, Answer Right) {
  if (Left == Answer::Yes || Right == Answer::Yes)
    return Answer::Yes;
  return Left == Right ? Left : Answer::Unknown;
}
inline Answer both(Answer Left, Answer Right) {
  return Left == Right ? Left : Answer::Unknown;
}
inline Answer answer(bool Holds) { return Holds ? Answer::Yes : Answer::No; }

inline const Expr &bare(const Expr &Value) {
  return *Value.IgnoreUnlessSpelledInSource();
}

inline const VarDecl *variableIn(const Stmt &Node) {
  const auto *Use = dyn_cast<DeclRefExpr>(&Node);
  return Use ? dyn_cast<VarDecl>(Use->getDecl()) : nullptr;
}

/// An operator and its operands, whether it is built in, overloaded or still
/// unresolved.
struct Operation {
  explicit Operation(const Stmt &Node) {
    if (const auto *Binary = dyn_cast<BinaryOperator>(&Node))
      set(Binary->getOpcodeStr(), Binary->getLHS(), Binary->getRHS());
    else if (const auto *Unary = dyn_cast<UnaryOperator>(&Node))
      set(UnaryOperator::getOpcodeStr(Unary->getOpcode()), Unary->getSubExpr(),
          Unary->getSubExpr());
    else if (const auto *Call = dyn_cast<CXXOperatorCallExpr>(&Node))
      set(getOperatorSpelling(Call->getOperator()), Call->getArg(0),
          Call->getArg(Call->getNumArgs() - 1));
    else if (const auto *Rewritten =
                 dyn_cast<CXXRewrittenBinaryOperator>(&Node))
      set(Rewritten->getOpcodeStr(), Rewritten->getLHS(), Rewritten->getRHS());
  }
  void set(StringRef Spelling, const Expr *First, const Expr *Last) {
    std::tie(Sign, Left, Right) = std::tuple(Spelling, First, Last);
  }

  StringRef Sign;
  const Expr *Left = nullptr;
  const Expr *Right = nullptr;
};

/// Takes conditions apart, and says whether they hold a guard that suffices.
class Implications {
public:
  Implications(const FlowGraph &Flow, Guards::GuardTest Suffices)
      : Flow(Flow), Suffices(Suffices) {}

  /// A helper that is handed the outcome of the very test may act on it.
  bool mayAssert(const Stmt &Step, const Expr &Subject) const;
  /// What it says that \p Switch has jumped to \p Label, which is null past its
  /// end.
  Answer impliedBy(const SwitchStmt &Switch, const Stmt *Label,
                   const Expr &Subject) const;
  bool everChanges(const Expr &Value) const;
  Answer impliedBy(const Guard &Comparison, const Expr &Subject) const;
  /// What it says that \p Written has turned out as \p Outcome.
  Answer implies(const Expr &Written, bool Outcome, const Expr &Subject) const;
  /// A local that never changes stands for its initializer too.
  Answer offer(const Guard &Found, const Expr &Subject) const;

private:
  const FlowGraph &Flow;
  Guards::GuardTest Suffices;
};

} // namespace paddle_tidy::flow

#endif
