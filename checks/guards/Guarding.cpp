#include "checks/guards/Guarding.h"

#include "matchers/ast/Purity.h"
#include "matchers/flow/Reach.h"
#include "rewriters/Guard.h"
#include "clang/AST/ExprCXX.h"

namespace paddle_tidy {

using clang::dyn_cast;

static bool names(const clang::Stmt &Code, const clang::Decl *Variable) {
  return holdsPart(Code, [&](const clang::Stmt &Part) {
    const auto *Use = dyn_cast<clang::DeclRefExpr>(&Part);
    return Use && Use->getDecl() == Variable;
  });
}

Fix guardUse(CodeContext &Code, const clang::Expr &Value, const Site &Place,
             StringRef Statement, StringRef Risk) {
  const WrittenFile &File = Code.File;
  if (const StringRef Why = whyNoGuard(File, Place); !Why.empty())
    return Fix::withheld(Why);
  const FlowGraph &Flow = Code.Known.flow();
  const clang::Stmt *Whole = statementReaching(Flow, Value);
  const unsigned First =
      Whole ? File.Source.firstAfter(Flow.offsetOf(*Whole)) - 1 : 0;
  // A pragma belongs to the statement that follows it.
  const Directive *Above = File.Preprocessing.lineAt(First - 1);
  if (!Whole || !File.Source[First].StartsLine ||
      !File.isBuiltWith(Code.spanOf(Value).Begin, First) ||
      (Above && Above->Keyword == "pragma"))
    return Fix::withheld("a check cannot stand just before this use");
  if (llvm::any_of(variablesSetBy(Flow, *Whole),
                   [&](const clang::Decl *Each) { return names(Value, Each); }))
    return Fix::withheld("the statement sets the value that it uses");
  return guardBefore(File, First, Statement, Risk).withRecheck();
}

Fix guardValue(CodeContext &Code, const clang::Expr &Value, const Site &Place,
               StringRef Statement, StringRef Risk) {
  return isPure(Value, Code.Parsed.Context)
             ? guardUse(Code, Value, Place, Statement, Risk)
             : Fix::withheld("the value cannot be repeated in a check");
}

Fix guardPresence(const PlacedBreach &Found, CodeContext &Code,
                  const clang::Expr &Absent, const Expression &Place) {
  const clang::TagDecl *Class = Absent.getType()->getAsTagDecl();
  const bool IsPointer = Absent.getType()->isPointerType();
  // Any longer expression may use the absent value itself.
  if (Found.Cause.From.Part != model::Path::Part::Count ||
      !clang::isa<clang::DeclRefExpr>(Absent.IgnoreImplicit()) ||
      (!IsPointer && (!Class || Class->getName() != "optional")))
    return Fix::withheld("the check belongs where this value is taken");
  const FlowGraph &Flow = Code.Known.flow();
  const clang::Stmt *Whole = statementReaching(Flow, Absent);
  const auto *Name = clang::cast<clang::DeclRefExpr>(Absent.IgnoreImplicit());
  const bool IsOfHelper =
      clang::isa<clang::ParmVarDecl>(Name->getDecl()) && IsPointer &&
      !StringRef(Found.Operand).starts_with(Found.Cause.From.Name);
  if (IsOfHelper || Flow.mayChangeIn(Absent, {0, Flow.offsetOf(Absent)}))
    return Fix::withheld("which input is missing depends on the path here");
  const std::string &When = Found.Cause.Circumstance;
  if (When.empty() ? Whole && Flow.parentOf(*Whole) != Code.Function.getBody()
                   : labelFor(When, "").empty())
    return Fix::withheld("a check here should say when the input is needed");
  const StringRef Backend = Found.Cause.Call.Backend;
  const std::string Message =
      Found.slot() + " is needed " +
      (When.empty() ? "by " + Found.Cause.Operator +
                          (Backend == "cpu" ? "" : " on the " + Backend.upper())
                    : "when " + When) +
      ", but was not given.";
  if (IsPointer && !usesOnlyStreams(Code.File))
    return guardValue(
        Code, Absent, Place,
        "PADDLE_ENFORCE_NOT_NULL(" + Found.Operand + ", " +
            errorArguments(Code.File, Place, "InvalidArgument", Message, {}) +
            ")",
        "it adds a check");
  return guardValue(
      Code, Absent, Place,
      guardStatement(Code.File, Place,
                     Found.Operand +
                         (IsPointer ? " != nullptr" : ".is_initialized()"),
                     Relation::Equal, "true", Message, {}),
      "it adds a check");
}

bool mayGoUnused(CodeContext &Code, const clang::Expr &Use) {
  const FlowGraph &Flow = Code.Known.flow();
  const auto *Declared =
      clang::dyn_cast_if_present<clang::DeclStmt>(statementReaching(Flow, Use));
  if (!Declared)
    return false;
  const auto *Variable =
      llvm::find_if(Declared->decls(), [&](const clang::Decl *Each) {
        const clang::Expr *First = clang::cast<clang::VarDecl>(Each)->getInit();
        return First && holdsPart(*First, [&](const clang::Stmt &Part) {
                 return &Part == &Use;
               });
      });
  return Variable != Declared->decl_end() &&
         llvm::none_of(nodesSureAfter(Flow, *Declared),
                       [&](const clang::Stmt *Each) {
                         const auto *Read = dyn_cast<clang::DeclRefExpr>(Each);
                         return Read && Read->getDecl() == *Variable;
                       });
}

const CheckCall *checkAfterUse(CodeContext &Code, const clang::Expr &Value,
                               Guards::GuardTest Suffices) {
  const WrittenFile &File = Code.File;
  Guards &Known = Code.Known;
  const Span Use = Code.spanOf(Value);
  if (Use.empty())
    return nullptr;
  for (const CheckCall *Check : Known.checksOn(imprintOf(Value), Value)) {
    const clang::Expr *Operand =
        Known.operandThatGuards(*Check, Value, Suffices);
    if (!Operand)
      continue;
    const clang::Expr *Tested = Known.findIn(*Operand, Value);
    if (!Tested)
      Tested = Operand;
    // After a new value, the check is about that one.
    const bool IsLate =
        !Known.flow().mayChangeIn(Value,
                                  {File.Source.bytes(Use).End,
                                   File.Source.bytes(Check->Range).Begin}) &&
        Known.isPrecededBy(*Tested, *Tested, [&](const clang::Stmt &Step) {
          return &Step == &Value;
        }) == Answer::Yes;
    return IsLate ? Check : nullptr;
  }
  return nullptr;
}

const CheckCall *lateCheckAgainstZero(CodeContext &Code,
                                      const clang::Expr &Value) {
  Guards &Known = Code.Known;
  const CheckCall *Late = checkAfterUse(
      Code, Value, [&](const Guard &Test, const clang::Expr &Subject) {
        return Known.isSame(*Test.Value, Subject) && Known.excludesZero(Test);
      });
  // `i < n` and `n >= m` may exclude zero as well as `n > 0` does.
  const auto MayExcludeZero = [&](const Guard &Test,
                                  const clang::Expr &Subject) {
    // An assignment is offered as a guard too.
    if (Test.Value != &Subject)
      return Known.findIn(*Test.Value, Subject) != nullptr;
    const auto *Call = dyn_cast<clang::CallExpr>(Test.Bound);
    const clang::FunctionDecl *Callee =
        Call ? Call->getDirectCallee() : nullptr;
    return Known.excludesZero(Test) ||
           (Callee && Callee->getNameAsString() == "max");
  };
  return Late && Known.isGuarded(Value, MayExcludeZero) == Answer::No &&
                 !Known.flow().mayChangeIn(Value,
                                           {0, Known.flow().offsetOf(Value)})
             ? Late
             : nullptr;
}

std::string labelFor(StringRef Code, StringRef Otherwise) {
  return (Code.find_first_of("%\"\\") == StringRef::npos ? Code : Otherwise)
      .str();
}

} // namespace paddle_tidy
