#include "matchers/flow/Implications.h"
#include "clang/Basic/Builtins.h"

namespace paddle_tidy::flow {

bool Implications::mayAssert(const Stmt &Step, const Expr &Subject) const {
  const auto *Helper = dyn_cast<CallExpr>(&Step);
  return Helper && !isa<CXXOperatorCallExpr>(Helper) &&
         Helper->getBuiltinCallee() == 0 &&
         llvm::any_of(Helper->arguments(), [&](const Expr *Argument) {
           return !Argument->getType().isNull() &&
                  Argument->getType()->isBooleanType() &&
                  either(implies(*Argument, true, Subject),
                         implies(*Argument, false, Subject)) != Answer::No;
         });
}

Answer Implications::impliedBy(const SwitchStmt &Switch, const Stmt *Label,
                               const Expr &Subject) const {
  if (const auto *Case = dyn_cast_if_present<CaseStmt>(Label))
    return Case->getRHS()
               ? Answer::No
               : impliedBy({Switch.getCond(), Relation::Equal, Case->getLHS()},
                           Subject);
  Answer Found = Answer::No;
  for (const SwitchCase *Other = Switch.getSwitchCaseList(); Other;
       Other = Other->getNextSwitchCase())
    if (const auto *Case = dyn_cast<CaseStmt>(Other))
      Found = either(Found, impliedBy({Switch.getCond(), Relation::NotEqual,
                                       Case->getLHS()},
                                      Subject));
  return Found;
}

bool Implications::everChanges(const Expr &Value) const {
  return holdsPart(Value, [&](const Stmt &Part) {
    return variableIn(Part) && Flow.everChanges(*variableIn(Part));
  });
}

Answer Implications::impliedBy(const Guard &Comparison,
                               const Expr &Subject) const {
  const auto OneSided = [&](const Expr &Value, Relation Kind,
                            const Expr &Bound) {
    const auto *Truth = dyn_cast<CXXBoolLiteralExpr>(&Bound);
    if (Truth && isEquality(Kind) &&
        (!Truth->getValue() || Kind == Relation::Equal ||
         Value.getType()->isBooleanType()))
      return implies(Value, Truth->getValue() == (Kind == Relation::Equal),
                     Subject);
    return offer(
        {&Value, Kind,
         isa<CXXNullPtrLiteralExpr, GNUNullExpr>(Bound) ? nullptr : &Bound},
        Subject);
  };
  const Expr &Left = bare(*Comparison.Value);
  const Expr &Right = bare(*Comparison.Bound);
  return either(OneSided(Left, Comparison.Kind, Right),
                OneSided(Right, mirrored(Comparison.Kind), Left));
}

Answer Implications::implies(const Expr &Written, bool Outcome,
                             const Expr &Subject) const {
  if (!Suffices)
    return Answer::No;
  const Expr &Test = bare(Written);
  const Operation Parts(Test);
  if (Parts.Sign == "!")
    return implies(*Parts.Left, !Outcome, Subject);
  if (Parts.Sign == "&&" || Parts.Sign == "||")
    return (Outcome == (Parts.Sign == "&&") ? either : both)(
        implies(*Parts.Left, Outcome, Subject),
        implies(*Parts.Right, Outcome, Subject));
  if (const std::optional<Relation> Kind = relationForOperator(Parts.Sign))
    return impliedBy(
        {Parts.Left, Outcome ? *Kind : negated(*Kind), Parts.Right}, Subject);
  if (const auto *Cast = dyn_cast<ExplicitCastExpr>(&Test);
      Cast && Cast->getType()->isBooleanType())
    return implies(*Cast->getSubExpr(), Outcome, Subject);
  if (const auto *Hint = dyn_cast<CallExpr>(&Test);
      Hint && Hint->getBuiltinCallee() == Builtin::BI__builtin_expect)
    return implies(*Hint->getArg(0), Outcome, Subject);
  return offer({&Test, Outcome ? Relation::NotEqual : Relation::Equal, nullptr},
               Subject);
}

Answer Implications::offer(const Guard &Found, const Expr &Subject) const {
  if (Suffices(Found, Subject))
    return Answer::Yes;
  const VarDecl *Local = variableIn(*Found.Value);
  if (!Local || !Local->isLocalVarDecl() || !Local->getInit() ||
      Flow.everChanges(*Local) ||
      holdsPart(*Local->getInit(), [&](const Stmt &Part) {
        return variableIn(Part) && variableIn(Part) == Local;
      }))
    return Answer::No;
  const Expr &Source = bare(*Local->getInit());
  const Answer Earlier =
      !Found.Bound && isEquality(Found.Kind)
          ? implies(Source, Found.Kind == Relation::NotEqual, Subject)
          : offer({&Source, Found.Kind, Found.Bound}, Subject);
  return Earlier == Answer::Yes && everChanges(Source) ? Answer::Unknown
                                                       : Earlier;
}

} // namespace paddle_tidy::flow
