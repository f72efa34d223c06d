#include "matchers/flow/Guards.h"
#include "matchers/flow/Implications.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"

#include "clang/Basic/SourceManager.h"
#include <set>

using namespace clang;

namespace paddle_tidy {

using namespace flow;

/// What passing \p Check says of \p Subject.
static Answer passing(const ConditionCall &Check, const Expansions &Found,
                      const Implications &Reader, const Expr &Subject) {
  const auto Left = Found.Of.lookup(&Check.Operands.front());
  const auto Right = Found.Of.lookup(&Check.Operands.back());
  if (Left.empty() || Right.empty())
    return Answer::No;
  const std::optional<Relation> Kind = relationOf(Check.Kind);
  return Kind ? Reader.impliedBy({Left.front(), *Kind, Right.front()}, Subject)
              : Reader.implies(*Left.front(), true, Subject);
}

/// Walks every path back from a value, until a guard or the value's origin ends
/// it.
class Guards::Search {
public:
  Search(Guards &Owner, const Expr &Use, GuardTest Suffices, StepTest Counts,
         bool NeedsSubject = false)
      : Owner(Owner), Flow(Owner.flow()), Reader(Flow, Suffices),
        Use(bare(Use)), Suffices(Suffices), Counts(Counts),
        NeedsSubject(NeedsSubject) {}

  Answer run() {
    const std::optional<FlowGraph::Point> Start = Flow.pointOf(Use);
    if (!Start)
      return Answer::Unknown;
    if (isGuardedInExpression())
      return Answer::Yes;
    Open.push_back({*Start, &Use, false});
    while (!Open.empty())
      follow(Open.pop_back_val());
    if (IsUnsure || MetGuard == MetOrigin)
      return Answer::Unknown;
    return answer(MetGuard);
  }

private:
  struct Path {
    FlowGraph::Point At;
    const Expr *Subject;
    /// The subject may change between here and its use.
    bool IsStale;
  };

  /// Whether \p Found, which \p Node gave, ends the path.
  bool settles(Answer Found, const Stmt &Node, const Path &Way) {
    // A guard further down a loop cannot help its first round.
    const bool IsEarlier = Flow.offsetOf(Node) < Flow.offsetOf(Use);
    MetGuard |= Found == Answer::Yes && IsEarlier;
    IsUnsure |= Found != Answer::No && IsEarlier &&
                (Found == Answer::Unknown || Way.IsStale);
    return Found != Answer::No;
  }

  void follow(Path Way) {
    const CFGBlock &Block = *Way.At.Block;
    while (Way.At.Index > 0)
      if (const auto Step = Block[--Way.At.Index].getAs<CFGStmt>();
          Step && endsAt(*Step->getStmt(), Way))
        return;
    // No guard can hold a result that is written once. A variable is followed
    // on to its declaration.
    if (NeedsSubject && Way.Subject != &Use && !variableIn(*Way.Subject) &&
        !Flow.mayRecur(*Way.Subject)) {
      MetOrigin = true;
      return;
    }
    if (&Block == &Block.getParent()->getEntry())
      leaveBody(Way);
    for (const CFGBlock *Before : Block.preds())
      if (Before && !isGuardedEdge(*Before, Block, Way) &&
          Seen.emplace(Before, Way.Subject, Way.IsStale).second)
        Open.push_back({{Before, Before->size()}, Way.Subject, Way.IsStale});
  }

  /// What held where a lambda was made still holds when it runs, unless the
  /// value ever changes.
  void leaveBody(const Path &Way) {
    const Stmt *Lambda = Flow.lambdaOf(*Way.At.Block);
    if (!Lambda)
      MetOrigin = true;
    else if (const auto Made = Flow.pointOf(*Lambda))
      Open.push_back({*Made, Way.Subject,
                      Way.IsStale || Reader.everChanges(*Way.Subject)});
    else
      IsUnsure = true;
  }

  bool isGuardedEdge(const CFGBlock &From, const CFGBlock &To,
                     const Path &Way) {
    const auto *Condition =
        dyn_cast_if_present<Expr>(From.getTerminatorCondition());
    if (const auto *Switch =
            dyn_cast_if_present<SwitchStmt>(From.getTerminatorStmt());
        Switch && Suffices)
      return settles(Reader.impliedBy(*Switch, To.getLabel(), *Way.Subject),
                     *Switch, Way);
    if (!Condition || !Suffices || From.succ_size() != 2 ||
        From.succ_begin()[0] == From.succ_begin()[1])
      return false;
    return settles(
        Reader.implies(*Condition, From.succ_begin()[0] == &To, *Way.Subject),
        *Condition, Way);
  }

  bool endsAt(const Stmt &Step, Path &Way) {
    // The value is no step before itself, nor is any part of it.
    if (holdsPart(Use, [&](const Stmt &Part) { return &Part == &Step; }))
      return false;
    if (Counts && settles(answer(Counts(Step)), Step, Way))
      return true;
    if (const ConditionCall *Check = Flow.Checks.lookup(&Step);
        Check && settles(impliedBy(*Check, Step, *Way.Subject), Step, Way))
      return true;
    if (Suffices && (isBrokenUseOf(*Way.Subject, Step) ||
                     Reader.mayAssert(Step, *Way.Subject)))
      return settles(Answer::Unknown, Step, Way);
    if (const auto *Declared = dyn_cast<DeclStmt>(&Step);
        Declared && Declared->isSingleDecl())
      if (const auto *Variable = dyn_cast<VarDecl>(Declared->getSingleDecl()))
        return endsAtAssignment(
            [&](const Stmt &Part) { return variableIn(Part) == Variable; },
            Variable->isCXXForRangeDecl() ? nullptr : Variable->getInit(), Way);
    if (const Operation Assignment(Step); Assignment.Sign == "=")
      return endsAtAssignment(
          [&](const Stmt &Part) {
            return isa<Expr>(Part) &&
                   Owner.isSame(cast<Expr>(Part), *Assignment.Left);
          },
          Assignment.Right, Way);
    Way.IsStale |= mayChange(Step, *Way.Subject);
    return false;
  }

  /// What did not compile may be a check whose header is missing.
  bool isBrokenUseOf(const Expr &Subject, const Stmt &Step) const {
    return isa<RecoveryExpr>(Step) &&
           !holdsPart(
               Step,
               [&](const Stmt &Part) { return Flow.Checks.contains(&Part); }) &&
           holdsPart(Step, [&](const Stmt &Part) {
             return isa<Expr>(Part) && Owner.isSame(cast<Expr>(Part), Subject);
           });
  }

  /// A copy is known by what it copies, so the path goes on with that.
  bool endsAtAssignment(llvm::function_ref<bool(const Stmt &)> IsTarget,
                        const Expr *Source, Path &Way) {
    if (!holdsPart(*Way.Subject, IsTarget))
      return false;
    if (!Source || !IsTarget(*Way.Subject))
      return MetOrigin = true;
    if (Suffices &&
        settles(answer(Suffices({Way.Subject, Relation::Equal, &bare(*Source)},
                                *Way.Subject)),
                *Source, Way))
      return true;
    Way.Subject = &bare(*Source);
    return false;
  }

  bool mayChange(const Stmt &Step, const Expr &Subject) const {
    const auto Changes = [&](const Stmt &Node) {
      return Flow.Changes.contains(&Node) &&
             holdsPart(Subject, [&](const Stmt &Part) {
               return variableIn(Part) == variableIn(Node);
             });
    };
    return isa<LambdaExpr>(Step) ? holdsPart(Step, Changes) : Changes(Step);
  }

  /// The graph has no branch for a `&&` that a template has left unresolved.
  bool isGuardedInExpression() const {
    const Stmt *Part = &Use;
    for (const Stmt *Whole; (Whole = Flow.parentOf(*Part)); Part = Whole)
      if (const Operation Logical(*Whole);
          isa<CXXOperatorCallExpr>(Whole) && Logical.Right == Part &&
          (Logical.Sign == "&&" || Logical.Sign == "||") &&
          Reader.implies(*Logical.Left, Logical.Sign == "&&", Use) ==
              Answer::Yes)
        return true;
    return false;
  }

  /// What passing \p Check says. \p Operand is one of its nodes.
  Answer impliedBy(const ConditionCall &Check, const Stmt &Operand,
                   const Expr &Subject) const {
    // Its own message is built when it has failed.
    if (!Suffices ||
        Owner.File.Source.bytes(Check.Range).contains(Flow.offsetOf(Use)))
      return Answer::No;
    const Answer Found = passing(Check, Owner.Found, Reader, Subject);
    // A handler may go on after it has failed.
    for (const Stmt *Around = &Operand; Around && Found == Answer::Yes;
         Around = Flow.parentOf(*Around))
      if (const auto *Try = dyn_cast<CXXTryStmt>(Around);
          Try && !holdsPart(*Try->getTryBlock(),
                            [&](const Stmt &Part) { return &Part == &Use; }))
        return Answer::Unknown;
    return Found;
  }

  const Guards &Owner;
  const FlowGraph &Flow;
  Implications Reader;
  const Expr &Use;
  GuardTest Suffices;
  StepTest Counts;
  /// No guard suffices that does not hold the subject.
  bool NeedsSubject;
  llvm::SmallVector<Path> Open;
  std::set<std::tuple<const CFGBlock *, const Expr *, bool>> Seen;
  bool MetGuard = false;
  bool MetOrigin = false;
  bool IsUnsure = false;
};

Guards::Guards(const WrittenFile &File, const Parse &Parsed,
               const Expansions &Found, const FunctionDecl &Function)
    : File(File), Parsed(Parsed), Found(Found), Function(Function) {}
Guards::~Guards() = default;

/// An inactive branch, or a statement that did not compile, may be the guard.
bool Guards::isInLostCode(const Expr &Sought) const {
  const Tokens &Source = File.Source;
  const Span Text = tokensOf(Sought, File, Parsed);
  const VarDecl *Variable = variableIn(bare(Sought));
  const Decl &Start = Variable && Variable->isLocalVarDecl()
                          ? *Variable
                          : static_cast<const Decl &>(Function);
  const unsigned First =
      Source.firstAfter(offsetInFile(Start.getLocation(), Parsed).value_or(0));
  const Scope *Body = File.Nesting.function(Text.Begin);
  return Body && !Text.empty() &&
         Source.anyOf(
             {std::max(First, Body->Head.End), Text.Begin}, [&](unsigned I) {
               return Source.sameSpelling({I, I + Text.size()}, Text) &&
                      !Source.is(I - 1, tok::period) &&
                      !Source.is(I - 1, tok::arrow) &&
                      !File.Preprocessing.lineAt(I) &&
                      !Flow->ParsedOffsets.contains(Source[I].Bytes.Begin);
             });
}

const FlowGraph &Guards::flow() {
  if (!Flow)
    Flow = std::make_unique<FlowGraph>(File, Parsed, Found, Function);
  return *Flow;
}

llvm::ArrayRef<const CheckCall *> Guards::checksOn(Imprint Part,
                                                   const Expr &Use) {
  if (!ChecksByPart) {
    ChecksByPart.emplace();
    for (const CheckCall *Check :
         File.checksIn(tokensOf(*Function.getBody(), File, Parsed))) {
      const auto List = [&](const Guard &Given, const Expr & /*Subject*/) {
        imprintOf(*Given.Value, [&](Imprint Each) {
          std::vector<const CheckCall *> &All = (*ChecksByPart)[Each];
          if (All.empty() || All.back() != Check)
            All.push_back(Check);
        });
        return false;
      };
      // Whatever the subject, all its guards are offered.
      operandThatGuards(*Check, Use, List);
    }
  }
  const llvm::ArrayRef<const CheckCall *> All = (*ChecksByPart)[Part];
  const unsigned End = tokensOf(Use, File, Parsed).End;
  return {
      llvm::partition_point(
          All, [&](const CheckCall *Each) { return Each->Range.Begin < End; }),
      All.end()};
}

const Expr *Guards::operandThatGuards(const ConditionCall &Check,
                                      const Expr &Subject, GuardTest Suffices) {
  return !Check.Operands.empty() &&
                 passing(Check, Found, Implications(flow(), Suffices),
                         bare(Subject)) == Answer::Yes
             ? Found.Of.lookup(&Check.Operands.front()).front()
             : nullptr;
}

const Expr *Guards::findIn(const Expr &Whole, const Expr &Sought) const {
  const Expr *Same = nullptr;
  holdsPart(Whole, [&](const Stmt &Part) {
    Same = isa<Expr>(Part) && isSame(cast<Expr>(Part), Sought)
               ? &bare(cast<Expr>(Part))
               : nullptr;
    return Same != nullptr;
  });
  return Same;
}

Answer Guards::unlessLost(Answer Found, const Expr &Sought) const {
  return Found == Answer::No && isInLostCode(Sought) ? Answer::Unknown : Found;
}

Answer Guards::isGuarded(const Expr &Subject, GuardTest Suffices) {
  return unlessLost(
      Search(*this, Subject, Suffices, nullptr, /*NeedsSubject=*/true).run(),
      Subject);
}

Answer Guards::holdsAt(const Expr &Place, GuardTest Suffices) {
  return unlessLost(Search(*this, Place, Suffices, nullptr).run(), Place);
}

Answer Guards::isPrecededBy(const Expr &Subject, const Expr &Sought,
                            StepTest Counts) {
  return unlessLost(Search(*this, Subject, nullptr, Counts).run(), Sought);
}

bool Guards::excludesZero(const Guard &Test) const {
  const auto [Value, Kind, Bound] = Test;
  Expr::EvalResult Limit;
  if (Bound && (Bound->isValueDependent() || Bound->getType().isNull() ||
                !Bound->EvaluateAsInt(Limit, Parsed.Context)))
    return Kind == Relation::Equal &&
           (isa<CXXNewExpr, CXXThisExpr>(Bound) ||
            (isa<UnaryOperator>(Bound) && Operation(*Bound).Sign == "&"));
  const int Sign = Bound ? llvm::APSInt::compareValues(Limit.Val.getInt(),
                                                       llvm::APSInt::get(0))
                         : 0;
  return !holdsBetween(0, Kind, Sign);
}

Answer Guards::isNonZero(const Expr &Value) {
  if (excludesZero({&Value, Relation::Equal, &bare(Value)}))
    return Answer::Yes;
  return isGuarded(Value, [&](const Guard &Test, const Expr &Subject) {
    return isSame(*Test.Value, Subject) && excludesZero(Test);
  });
}

bool Guards::isSame(const Expr &Left, const Expr &Right) const {
  llvm::FoldingSetNodeID Profiles[2];
  if (bare(Left).getStmtClass() != bare(Right).getStmtClass())
    return false;
  bare(Left).Profile(Profiles[0], Parsed.Context, /*Canonical=*/false);
  bare(Right).Profile(Profiles[1], Parsed.Context, /*Canonical=*/false);
  return Profiles[0] == Profiles[1];
}

} // namespace paddle_tidy
