#include "matchers/ast/Purity.h"
#include "matchers/ast/Observers.h"
#include "matchers/ast/PaddleMatchers.h"
#include "clang/ASTMatchers/ASTMatchFinder.h"

namespace paddle_tidy {

using namespace ast;

/// Getters that call each other deeper than this may do so forever.
static constexpr unsigned DeepestGetter = 6;

static bool isPure(const Expr &Value, ASTContext &Context, unsigned DepthLeft);

const Expr *sizedSequence(const Expr &Value, ASTContext &Context) {
  const auto *Call = dyn_cast<CallExpr>(&Value);
  const auto *Method =
      Call && Call->getNumArgs() == 0
          ? dyn_cast<CXXDependentScopeMemberExpr>(Call->getCallee())
          : nullptr;
  if (!Method || Method->isImplicitAccess() ||
      Method->getMember().getAsString() != "size")
    return nullptr;
  const QualType Object = Method->isArrow()
                              ? Method->getBaseType()->getPointeeType()
                              : Method->getBaseType();
  const auto *Template =
      Object.isNull() ? nullptr : Object->getAs<TemplateSpecializationType>();
  const TemplateDecl *Named =
      Template ? Template->getTemplateName().getAsTemplateDecl() : nullptr;
  return Named && !match(sequence(), *Named, Context).empty()
             ? Method->getBase()
             : nullptr;
}

bool isWrittenAsGetter(const FunctionDecl &Function) {
  constexpr size_t LongestHead = 200;
  constexpr size_t LongestValue = 100;
  const SourceManager &Sources = Function.getASTContext().getSourceManager();
  const SourceLocation Name = Function.getLocation();
  if (Name.isInvalid() || !Name.isFileID() || Sources.isInSystemHeader(Name) ||
      Function.isTemplated() || Function.getReturnType()->isVoidType())
    return false;
  const auto [File, Offset] = Sources.getDecomposedLoc(Name);
  const StringRef Text = Sources.getBufferData(File).substr(Offset);
  // A macro before it may be `virtual` in another build.
  const StringRef Before = Sources.getBufferData(File).take_front(Offset);
  for (const StringRef Word :
       llvm::split(Before.substr(Before.find_last_of("\n;{}") + 1), ' '))
    if (Word.size() > 3 && llvm::isUpper(Word.front()) &&
        Word.upper() == Word && !Word.ends_with("_API") &&
        !Word.ends_with("DEVICE"))
      return false;
  StringRef Body =
      Text.substr(Text.take_front(LongestHead).find('{')).substr(1).ltrim();
  const size_t End = Body.take_front(LongestValue).find_first_of(";{#");
  return Body.starts_with("return") && Body.substr(End).starts_with(";") &&
         Body.substr(End + 1).ltrim().starts_with("}");
}

const Expr *resultOfGetter(const FunctionDecl &Function) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  const FunctionDecl *Defined = Function.getDefinition();
  if ((Method && Method->isVirtual()) || !Defined ||
      Defined->isTemplateInstantiation() || !isWrittenAsGetter(*Defined))
    return nullptr;
  const auto *Body = dyn_cast_if_present<CompoundStmt>(Defined->getBody());
  const auto *Return = Body && Body->size() == 1
                           ? dyn_cast<ReturnStmt>(Body->body_front())
                           : nullptr;
  const Expr *Result = Return ? Return->getRetValue() : nullptr;
  return Result && !Result->containsErrors() ? Result : nullptr;
}

/// A macro may stand for nothing in this build alone.
static bool isSpelledOut(const Stmt &Step, unsigned DepthLeft) {
  return DepthLeft == DeepestGetter || !Step.getBeginLoc().isMacroID();
}

static bool isPureStep(const Stmt &Step, ASTContext &Context,
                       unsigned DepthLeft) {
  const auto *Value = dyn_cast<Expr>(&Step);
  if (!Value || Value->getType().isNull() ||
      Value->getType().isVolatileQualified() || !isSpelledOut(Step, DepthLeft))
    return false;
  // Whoever takes such a result moves from it.
  if (Value->isXValue() && isa<CallExpr, ExplicitCastExpr>(Value))
    return false;
  if (const auto *Call = dyn_cast<CallExpr>(Value)) {
    const FunctionDecl *Callee = Call->getDirectCallee();
    if (!Callee || isKnownObserver(*Callee))
      return Callee;
    const Expr *Result = DepthLeft > 0 ? resultOfGetter(*Callee) : nullptr;
    return Result && isPure(*Result, Context, DepthLeft - 1);
  }
  if (const auto *Construction = dyn_cast<CXXConstructExpr>(Value)) {
    const CXXConstructorDecl *Constructor = Construction->getConstructor();
    return Constructor->isTrivial() ||
           (isPlainValue(Value->getType()) &&
            (!Constructor->isMoveConstructor() || Construction->isElidable()));
  }
  if (isa<CXXBindTemporaryExpr>(Value))
    return isPlainValue(Value->getType());
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(Value))
    return isPure(*Default->getExpr(), Context, DepthLeft);
  if (const auto *Unary = dyn_cast<UnaryOperator>(Value))
    return !Unary->isIncrementDecrementOp() && !Unary->isTypeDependent();
  if (const auto *Binary = dyn_cast<BinaryOperator>(Value))
    return !Binary->isAssignmentOp() && !Binary->isTypeDependent();
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(Value))
    return !Subscript->isTypeDependent() ||
           Subscript->getLHS()->getType()->isPointerType();
  // In a template, a cast may turn out to be a conversion function.
  if (const auto *Cast = dyn_cast<CastExpr>(Value))
    return Cast->getCastKind() != CK_Dependent ||
           Cast->getSubExpr()->getType()->isPointerType() ||
           sizedSequence(*Cast->getSubExpr(), Context);
  return isa<DeclRefExpr, MemberExpr, CXXThisExpr, ParenExpr,
             ConditionalOperator, IntegerLiteral, FloatingLiteral,
             CharacterLiteral, StringLiteral, CXXBoolLiteralExpr,
             CXXNullPtrLiteralExpr, GNUNullExpr, UnaryExprOrTypeTraitExpr,
             MaterializeTemporaryExpr, FullExpr, InitListExpr,
             CXXStdInitializerListExpr, CXXRewrittenBinaryOperator>(Value);
}

static bool isPure(const Expr &Value, ASTContext &Context, unsigned DepthLeft) {
  if (const Expr *Sequence = sizedSequence(Value, Context))
    return isPure(*Sequence, Context, DepthLeft);
  return isPureStep(Value, Context, DepthLeft) &&
         llvm::all_of(Value.children(), [&](const Stmt *Part) {
           const auto *Operand = dyn_cast_if_present<Expr>(Part);
           return Operand && isPure(*Operand, Context, DepthLeft);
         });
}

bool isPure(const Expr &Value, ASTContext &Context) {
  return isPure(Value, Context, DeepestGetter);
}

bool isPureStep(const Stmt &Step, ASTContext &Context) {
  return isPureStep(Step, Context, DeepestGetter);
}

} // namespace paddle_tidy
