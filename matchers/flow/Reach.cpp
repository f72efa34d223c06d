#include "matchers/flow/Reach.h"

#include "matchers/flow/Implications.h"
#include "clang/AST/StmtCXX.h"

namespace paddle_tidy {

using namespace flow;

bool holdsPart(const Stmt &Whole, llvm::function_ref<bool(const Stmt &)> Test) {
  return Test(Whole) || llvm::any_of(Whole.children(), [&](const Stmt *Part) {
           return Part && holdsPart(*Part, Test);
         });
}

static bool alwaysEvaluates(const Stmt &Whole, const Stmt &Part) {
  if (const auto *If = dyn_cast<IfStmt>(&Whole))
    return &Part == If->getCond();
  if (const auto *Switch = dyn_cast<SwitchStmt>(&Whole))
    return &Part == Switch->getCond();
  if (const auto *For = dyn_cast<ForStmt>(&Whole))
    return &Part == For->getInit() || &Part == For->getCond();
  if (const auto *While = dyn_cast<WhileStmt>(&Whole))
    return &Part == While->getCond();
  if (const auto *Choice = dyn_cast<AbstractConditionalOperator>(&Whole))
    return &Part == Choice->getCond();
  if (const Operation Logical(Whole);
      Logical.Sign == "&&" || Logical.Sign == "||")
    return &Part == Logical.Left;
  // A static variable is initialized once.
  if (const auto *Declared = dyn_cast<DeclStmt>(&Whole))
    return llvm::all_of(Declared->decls(), [](const Decl *Each) {
      return isa<VarDecl>(Each) && cast<VarDecl>(Each)->hasLocalStorage();
    });
  return isa<Expr, ReturnStmt>(Whole) &&
         !isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr, CXXTypeidExpr,
              LambdaExpr>(Whole);
}

const Stmt *statementReaching(const FlowGraph &Flow, const Stmt &Use) {
  const ConditionCall *Check = nullptr;
  const Stmt *Part = &Use;
  for (const Stmt *Whole; (Whole = Flow.parentOf(*Part)); Part = Whole) {
    if (!Check)
      Check = Flow.Checks.lookup(Part);
    if (isa<CompoundStmt>(Whole) && Whole->getBeginLoc().isFileID()) {
      // Another macro may evaluate its argument in some builds only.
      const bool IsPlain =
          Check
              ? Check->is<CheckCall>() &&
                    Flow.offsetOf(*Part) ==
                        Flow.source().bytes(Check->Range).Begin
              : Use.getBeginLoc().isFileID() && Part->getBeginLoc().isFileID();
      return IsPlain ? Part : nullptr;
    }
    if (!Check && !alwaysEvaluates(*Whole, *Part))
      return nullptr;
  }
  return nullptr;
}

static bool mayLeave(const Stmt &Code, bool InLoop = false) {
  if (isa<ReturnStmt, GotoStmt>(Code) ||
      (!InLoop && isa<BreakStmt, ContinueStmt>(Code)))
    return true;
  InLoop |= isa<ForStmt, CXXForRangeStmt, WhileStmt, DoStmt>(Code);
  return !isa<LambdaExpr>(Code) &&
         llvm::any_of(Code.children(), [&](const Stmt *Part) {
           return Part && mayLeave(*Part, InLoop);
         });
}

std::vector<const Stmt *> statementsFrom(const FlowGraph &Flow,
                                         const Stmt &First, unsigned Last) {
  const auto Block = cast<CompoundStmt>(Flow.parentOf(First))->body();
  std::vector<const Stmt *> Run;
  for (const auto *Next = llvm::find(Block, &First);
       Next != Block.end() && Flow.offsetOf(**Next) <= Last &&
       (Run.empty() || !mayLeave(*Run.back()));
       ++Next)
    Run.push_back(*Next);
  return Run;
}

std::vector<const Stmt *> nodesSureAfter(const FlowGraph &Flow,
                                         const Stmt &First) {
  std::vector<const Stmt *> Nodes;
  for (const Stmt *Each : statementsFrom(Flow, First))
    holdsPart(*Each, [&](const Stmt &Part) {
      if (isa<Expr>(Part) && statementReaching(Flow, Part) == Each)
        Nodes.push_back(&Part);
      return false;
    });
  return Nodes;
}

std::vector<const ValueDecl *> variablesSetBy(const FlowGraph &Flow,
                                              const Stmt &Code) {
  std::vector<const ValueDecl *> Found;
  holdsPart(Code, [&](const Stmt &Part) {
    if (Flow.Changes.contains(&Part))
      Found.push_back(variableIn(Part));
    if (const auto *Declared = dyn_cast<DeclStmt>(&Part))
      for (const Decl *Each : Declared->decls()) {
        if (const auto *Variable = dyn_cast<VarDecl>(Each))
          Found.push_back(Variable);
        if (const auto *Parts = dyn_cast<DecompositionDecl>(Each))
          llvm::append_range(Found, Parts->bindings());
      }
    return false;
  });
  return Found;
}

} // namespace paddle_tidy
