#include "matchers/flow/FlowGraph.h"
#include "matchers/flow/LocalChanges.h"
#include "matchers/flow/Reach.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace paddle_tidy {

static void forEachNode(Stmt *Node, llvm::function_ref<void(Stmt &)> Visit) {
  if (!Node)
    return;
  Visit(*Node);
  for (Stmt *Part : Node->children())
    forEachNode(Part, Visit);
}

/// In a template, a loop over a dependent range lacks its iterators, and Clang
/// then builds no graph. It has stand-ins for them meanwhile.
static std::unique_ptr<CFG> buildGraph(const Decl &Owner, ASTContext &Context) {
  std::vector<CXXForRangeStmt *> Loops;
  forEachNode(Owner.getBody(), [&](Stmt &Node) {
    if (auto *Loop = dyn_cast<CXXForRangeStmt>(&Node); Loop && !Loop->getCond())
      Loops.push_back(Loop);
  });
  const auto Fill = [&](Expr *Condition, Expr *Step) {
    for (CXXForRangeStmt *Loop : Loops) {
      Loop->setCond(Condition);
      Loop->setInc(Step);
      Loop->setBeginStmt(Step ? Loop->getRangeStmt() : nullptr);
      Loop->setEndStmt(Loop->getBeginStmt());
    }
  };
  Fill(new (Context) OpaqueValueExpr({}, Context.BoolTy, VK_PRValue),
       CXXBoolLiteralExpr::Create(Context, true, Context.BoolTy, {}));
  std::unique_ptr<CFG> Graph = CFG::buildCFG(
      &Owner, Owner.getBody(), &Context, CFG::BuildOptions().setAllAlwaysAdd());
  Fill(nullptr, nullptr);
  return Graph;
}

void FlowGraph::addBody(const Decl &Owner, const Stmt *Lambda) {
  const CFG *Graph =
      Owner.getBody()
          ? Graphs.emplace_back(buildGraph(Owner, Parsed.Context)).get()
          : nullptr;
  if (!Graph)
    return;
  Lambdas[Graph] = Lambda;
  for (const CFGBlock *Block : *Graph)
    for (unsigned I = 0; I < Block->size(); ++I)
      if (const auto Step = (*Block)[I].getAs<CFGStmt>())
        Points.try_emplace(Step->getStmt(), Point{Block, I});
}

FlowGraph::FlowGraph(const WrittenFile &File, const Parse &Parsed,
                     const Expansions &Found, const FunctionDecl &Function)
    : File(File), Parsed(Parsed), Parents(Function.getBody()) {
  addBody(Function, nullptr);
  const SourceManager &Sources = Parsed.Context.getSourceManager();
  forEachNode(Function.getBody(), [&](Stmt &Node) {
    if (const auto *Lambda = dyn_cast<LambdaExpr>(&Node))
      addBody(*Lambda->getCallOperator(), Lambda);
    if (const auto Offset =
            offsetInFile(Sources.getFileLoc(Node.getBeginLoc()), Parsed))
      ParsedOffsets.insert(*Offset);
  });
  findChanges(
      Function.getBody(),
      [&](const DeclRefExpr &Use) {
        Changes.insert(&Use);
        ChangedAt[Use.getDecl()].push_back(offsetOf(Use));
      },
      [&](const VarDecl &Local) {
        ParsedOffsets.insert(
            offsetInFile(Sources.getFileLoc(Local.getLocation()), Parsed)
                .value_or(0));
      });
  for (std::vector<unsigned> &Offsets : llvm::make_second_range(ChangedAt))
    llvm::sort(Offsets);
  if (ParsedOffsets.empty())
    return;
  imprintOf(*Function.getBody(), [&](Imprint Each) { ++Occurrences[Each]; });
  const unsigned First = offsetOf(*Function.getBody());
  const unsigned Last = *llvm::max_element(ParsedOffsets);
  const auto FirstAfter = [&](unsigned Offset) {
    return llvm::partition_point(File.calls(), [&](const Call &Each) {
      return File.Source.bytes(Each.Range).Begin <= Offset;
    });
  };
  for (const Call &Written :
       llvm::make_range(FirstAfter(First), FirstAfter(Last)))
    for (const Term &Operand : Written.operands())
      for (const Expr *Node : Found.Of.lookup(&Operand))
        if (!Written.InDefine)
          Checks[Node] = Written.as<ConditionCall>();
}

bool FlowGraph::mayChangeIn(const Stmt &Value, ByteRange Between) const {
  return holdsPart(Value, [&](const Stmt &Part) {
    const auto *Use = dyn_cast<DeclRefExpr>(&Part);
    const auto Found = Use ? ChangedAt.find(Use->getDecl()) : ChangedAt.end();
    if (Found == ChangedAt.end())
      return false;
    const auto Next = llvm::lower_bound(Found->second, Between.Begin);
    return Next != Found->second.end() && Between.contains(*Next);
  });
}

unsigned FlowGraph::offsetOf(const Stmt &Node) const {
  return offsetInFile(
             Parsed.Context.getSourceManager().getFileLoc(Node.getBeginLoc()),
             Parsed)
      .value_or(0);
}

std::optional<FlowGraph::Point> FlowGraph::pointOf(const Stmt &Node) const {
  const auto Entry = Points.find(&Node);
  return Entry == Points.end() ? std::nullopt : std::optional(Entry->second);
}

} // namespace paddle_tidy
