#include "matchers/lower/Lowerer.h"

#include "matchers/LlvmVersions.h"
#include "matchers/model/Input.h"
#include "llvm/ADT/bit.h"

namespace paddle_tidy::model {

using clang::dyn_cast;
using clang::isa;

std::optional<Node> Lowerer::folded(const clang::Expr &Written) {
  clang::Expr::EvalResult Result;
  if (Written.isValueDependent() || Written.containsErrors() ||
      !(Written.getType()->isArithmeticType() ||
        Written.getType()->isEnumeralType()) ||
      !Written.EvaluateAsRValue(Result, Context) || Result.HasSideEffects)
    return std::nullopt;
  Node New = make(Op::Integer, type(Written.getType()));
  if (Result.Val.isInt()) {
    New.Number = Result.Val.getInt().extOrTrunc(64).getSExtValue();
  } else if (Result.Val.isFloat() &&
             Context.getTypeSize(Written.getType()) <= 64) {
    New.What = Op::Real;
    New.Number =
        llvm::bit_cast<int64_t>(Result.Val.getFloat().convertToDouble());
  } else {
    return std::nullopt;
  }
  return New;
}

std::optional<Node> Lowerer::literal(const clang::Expr &Written) {
  if (isa<clang::IntegerLiteral, clang::FloatingLiteral,
          clang::CharacterLiteral, clang::CXXBoolLiteralExpr,
          clang::TypeTraitExpr>(Written))
    return folded(Written);
  if (isa<clang::CXXNullPtrLiteralExpr, clang::GNUNullExpr>(Written))
    return make(Op::Null);
  if (const auto *Text = dyn_cast<clang::StringLiteral>(&Written))
    return named(Op::String, Symbol(Text->getBytes()));
  if (isa<clang::PredefinedExpr>(Written))
    return make(Op::String);
  if (isa<clang::CXXThisExpr>(Written))
    return make(Op::This);
  if (const auto *Size = dyn_cast<clang::UnaryExprOrTypeTraitExpr>(&Written)) {
    if (std::optional<Node> Known = folded(Written))
      return Known;
    return make(Op::SizeOf,
                Size->isArgumentType()
                    ? type(Size->getArgumentType())
                    : make(Op::TypeOf, expression(Size->getArgumentExpr())));
  }
  return std::nullopt;
}

static Operator operatorFor(clang::BinaryOperatorKind Kind) {
  static constexpr std::pair<clang::BinaryOperatorKind, Operator> Table[] = {
      {clang::BO_Add, Operator::Add},
      {clang::BO_Sub, Operator::Subtract},
      {clang::BO_Mul, Operator::Multiply},
      {clang::BO_Div, Operator::Divide},
      {clang::BO_Rem, Operator::Remainder},
      {clang::BO_Shl, Operator::ShiftLeft},
      {clang::BO_Shr, Operator::ShiftRight},
      {clang::BO_And, Operator::BitAnd},
      {clang::BO_Or, Operator::BitOr},
      {clang::BO_Xor, Operator::BitXor},
      {clang::BO_LT, Operator::Less},
      {clang::BO_GT, Operator::Greater},
      {clang::BO_LE, Operator::LessEqual},
      {clang::BO_GE, Operator::GreaterEqual},
      {clang::BO_EQ, Operator::Equal}};
  for (const auto &[Written, Lowered] : Table)
    if (Written == Kind)
      return Lowered;
  return Operator::NotEqual;
}

Node Lowerer::binary(clang::BinaryOperatorKind Kind, Node Left, Node Right) {
  // glog evaluates what is streamed only if it prints it.
  if (Kind == clang::BO_Shl && Left.is(Op::Call) &&
      Left[0].Text.text().starts_with("google::"))
    return Left;
  Node New = make(Op::Binary, std::move(Left), std::move(Right));
  if (clang::BinaryOperator::isCompoundAssignmentOp(Kind)) {
    New.What = Op::Update;
    Kind = clang::BinaryOperator::getOpForCompoundAssignment(Kind);
  }
  switch (Kind) {
  case clang::BO_Assign:
    New.What = Op::Assign;
    break;
  case clang::BO_LAnd:
    New.What = Op::And;
    break;
  case clang::BO_LOr:
    New.What = Op::Or;
    break;
  case clang::BO_Comma:
    New.What = Op::Comma;
    break;
  case clang::BO_PtrMemD:
  case clang::BO_PtrMemI:
  case clang::BO_Cmp:
    New.What = Op::Gap;
    break;
  default:
    New.Number = static_cast<int64_t>(operatorFor(Kind));
    New.Text =
        Symbol(("operator" + clang::BinaryOperator::getOpcodeStr(Kind)).str());
  }
  return New;
}

Node Lowerer::unary(clang::UnaryOperatorKind Kind, const clang::Expr *Operand) {
  const auto Number = [&](int64_t Value) {
    Node New = make(Op::Integer, type(Context.IntTy));
    New.Number = Value;
    return New;
  };
  Node Inner = expression(Operand);
  if (clang::UnaryOperator::isIncrementDecrementOp(Kind)) {
    Node Step =
        binary(clang::UnaryOperator::isIncrementOp(Kind) ? clang::BO_AddAssign
                                                         : clang::BO_SubAssign,
               std::move(Inner), Number(1));
    if (clang::UnaryOperator::isPostfix(Kind))
      Step.Flags |= Node::IsLate;
    return Step;
  }
  switch (Kind) {
  case clang::UO_AddrOf:
    return make(Op::Address, std::move(Inner));
  case clang::UO_Deref:
    return make(Op::Dereference, std::move(Inner));
  case clang::UO_LNot:
    return make(Op::Not, std::move(Inner));
  case clang::UO_Minus:
    return binary(clang::BO_Mul, std::move(Inner), Number(-1));
  case clang::UO_Not:
    return binary(clang::BO_Xor, std::move(Inner), Number(-1));
  case clang::UO_Plus:
  case clang::UO_Extension:
    return Inner;
  default:
    return make(Op::Gap);
  }
}

/// A run picks the overload itself, as it must in a template.
Node Lowerer::overloaded(const clang::CXXOperatorCallExpr &Written) {
  const clang::OverloadedOperatorKind Kind = Written.getOperator();
  if (const clang::FunctionDecl *Callee = Written.getDirectCallee();
      Callee && !isa<clang::CXXMethodDecl>(Callee) &&
      Kind != clang::OO_LessLess)
    mention(*Callee);
  switch (Kind) {
  case clang::OO_Call:
    return withAll(make(Op::Call), Written.arguments());
  case clang::OO_Subscript:
    return withAll(make(Op::Subscript), Written.arguments());
  case clang::OO_Arrow:
    return expression(Written.getArg(0));
  default:
    if (Written.getNumArgs() == 1 || Kind == clang::OO_PlusPlus ||
        Kind == clang::OO_MinusMinus)
      return unary(clang::UnaryOperator::getOverloadedOpcode(
                       Kind, Written.getNumArgs() == 2),
                   Written.getArg(0));
    return binary(clang::BinaryOperator::getOverloadedOpcode(Kind),
                  expression(Written.getArg(0)), expression(Written.getArg(1)));
  }
}

Node Lowerer::launch(const clang::CUDAKernelCallExpr &Written) {
  const clang::CallExpr *Sizes = Written.getConfig();
  if (!Sizes || Sizes->getNumArgs() < 2)
    return make(Op::Gap);
  return withAll(make(Op::Launch, expression(Written.getCallee()),
                      expression(Sizes->getArg(0)),
                      expression(Sizes->getArg(1))),
                 Written.arguments());
}

std::optional<Node> Lowerer::operation(const clang::Expr &Written) {
  if (const auto *Both = dyn_cast<clang::BinaryOperator>(&Written))
    return binary(Both->getOpcode(), expression(Both->getLHS()),
                  expression(Both->getRHS()));
  if (const auto *One = dyn_cast<clang::UnaryOperator>(&Written))
    return unary(One->getOpcode(), One->getSubExpr());
  if (const auto *Turned =
          dyn_cast<clang::CXXRewrittenBinaryOperator>(&Written))
    return binary(Turned->getOpcode(), expression(Turned->getLHS()),
                  expression(Turned->getRHS()));
  if (const auto *Choice = dyn_cast<clang::ConditionalOperator>(&Written)) {
    Node New = make(Op::Choose, expression(Choice->getCond()),
                    expression(Choice->getTrueExpr()),
                    expression(Choice->getFalseExpr()));
    // Either result is converted to the type that both fit.
    if (Choice->isPRValue() && Choice->getType()->isArithmeticType())
      return make(Op::Construct, type(Choice->getType()), std::move(New));
    return New;
  }
  if (const auto *Item = dyn_cast<clang::ArraySubscriptExpr>(&Written))
    return make(Op::Subscript, expression(Item->getLHS()),
                expression(Item->getRHS()));
  if (const auto *Own = dyn_cast<clang::CXXOperatorCallExpr>(&Written))
    return overloaded(*Own);
  if (const auto *Launch = dyn_cast<clang::CUDAKernelCallExpr>(&Written))
    return launch(*Launch);
  if (const auto *Method = dyn_cast<clang::CXXMemberCallExpr>(&Written);
      Method && clang::isa_and_present<clang::CXXConversionDecl>(
                    Method->getDirectCallee()))
    return expression(Method->getImplicitObjectArgument());
  if (const auto *Call = dyn_cast<clang::CallExpr>(&Written)) {
    if (Call->getNumArgs() == 0)
      if (std::optional<Node> Known = folded(Written))
        return Known;
    return withAll(make(Op::Call, expression(Call->getCallee())),
                   Call->arguments());
  }
  if (const auto *Pack = dyn_cast<clang::PackExpansionExpr>(&Written))
    return make(Op::Spread, expression(Pack->getPattern()));
  return std::nullopt;
}

static bool usesSlot(const Node &Code, unsigned Slot) {
  return (Code.is(Op::Local) && Code.Number == Slot) ||
         llvm::any_of(Code.Parts,
                      [&](const Node &Part) { return usesSlot(Part, Slot); });
}

Node Lowerer::lambda(const clang::LambdaExpr &Written) {
  // In a template, Clang has not yet listed what a `[=]` captures.
  std::vector<bool> IsCopied(Slots.size(),
                             Written.getCaptureDefault() == clang::LCD_ByCopy);
  for (const clang::LambdaCapture &Each : Written.captures()) {
    if (Written.isInitCapture(&Each))
      return make(Op::Gap);
    if (Each.capturesVariable() && Slots.contains(Each.getCapturedVar()))
      IsCopied[Slots.lookup(Each.getCapturedVar())] =
          Each.getCaptureKind() == clang::LCK_ByCopy;
  }
  Node New = function(*Written.getCallOperator());
  for (unsigned Slot = 0; Slot < IsCopied.size(); ++Slot)
    if (IsCopied[Slot] && usesSlot(New.body(), Slot))
      New.Parts.emplace_back(make(Op::Local)).Number = Slot;
  return New;
}

std::optional<Node> Lowerer::construction(const clang::Expr &Written) {
  const auto Of = [&](clang::QualType Type) {
    return make(Op::Construct, type(Type));
  };
  if (const auto *Cast = dyn_cast<clang::ExplicitCastExpr>(&Written)) {
    Node New = Of(Cast->getTypeAsWritten());
    New.Parts.push_back(expression(Cast->getSubExpr()));
    return New;
  }
  if (const auto *Made = dyn_cast<clang::CXXConstructExpr>(&Written)) {
    // The library's constructors lack the real ones' allocators and the like.
    Node New = Of(Made->getType());
    for (const clang::Expr *Each : Made->arguments())
      if (!isa<clang::CXXDefaultArgExpr>(Each))
        New.Parts.push_back(expression(Each));
    return New;
  }
  if (const auto *Open = dyn_cast<clang::CXXUnresolvedConstructExpr>(&Written))
    return withAll(Of(Open->getTypeAsWritten()), Open->arguments());
  if (isa<clang::CXXScalarValueInitExpr, clang::ImplicitValueInitExpr>(Written))
    return Of(Written.getType());
  if (const auto *List = dyn_cast<clang::InitListExpr>(&Written))
    return withAll(
        make(Op::Braces),
        (List->getSyntacticForm() ? List->getSyntacticForm() : List)->inits());
  if (const auto *New = dyn_cast<clang::CXXNewExpr>(&Written)) {
    const clang::QualType Item = New->getAllocatedType();
    if (const std::optional<const clang::Expr *> Count = New->getArraySize())
      return make(Op::Call, named(Op::Name, Symbol("newArray"), type(Item)),
                  expression(*Count));
    return make(Op::Address, New->hasInitializer()
                                 ? make(Op::Construct, type(Item),
                                        firstValue(Item, New->getInitializer()))
                                 : Of(Item));
  }
  if (const auto *Lambda = dyn_cast<clang::LambdaExpr>(&Written)) {
    return lambda(*Lambda);
  }
  return std::nullopt;
}

Node Lowerer::firstValue(clang::QualType Of, const clang::Expr *Written) {
  const auto *List = clang::dyn_cast_if_present<clang::ParenListExpr>(Written);
  if (!List)
    return expression(Written);
  if (Of->isReferenceType() && List->getNumExprs() == 1)
    return expression(List->getExpr(0));
  Node New = make(Op::Construct, type(Of));
  for (unsigned I = 0; I < List->getNumExprs(); ++I)
    New.Parts.push_back(expression(List->getExpr(I)));
  return New;
}

Node Lowerer::reference(const clang::DeclRefExpr &Written) {
  const clang::ValueDecl &Declared = *Written.getDecl();
  if (const auto Slot = Slots.find(&Declared); Slot != Slots.end()) {
    Node New = make(Op::Local);
    New.Number = Slot->second;
    return New;
  }
  if (isa<clang::NonTypeTemplateParmDecl>(Declared))
    return generic(Declared);
  if (std::optional<Node> Known = folded(Written)) {
    // A project's own headers may number the data types otherwise.
    if (const auto *Enum = dyn_cast<clang::EnumDecl>(Declared.getDeclContext());
        Enum && Enum->getName() == "DataType")
      for (const NamedDataType &Each : DataTypes)
        if (Declared.getName().equals_insensitive(Each.Name))
          Known->Number = static_cast<int64_t>(Each.Which);
    return std::move(*Known);
  }
  if (const auto *Constant = dyn_cast<clang::EnumConstantDecl>(&Declared))
    return Constant->getInitExpr() ? borrowed(Constant->getInitExpr())
                                   : make(Op::Gap);
  const auto *Class = dyn_cast<clang::CXXRecordDecl>(Declared.getDeclContext());
  Node New = Class ? named(Op::Scoped, Symbol(Declared.getNameAsString()),
                           classType(*Class))
                   : named(Op::Name, mention(Declared));
  addArguments(New, Written.template_arguments());
  if (isForeign(Declared))
    New.Flags |= Node::IsForeign;
  return New;
}

Node Lowerer::lookup(const clang::UnresolvedLookupExpr &Written) {
  const Symbol Plain(Written.getName().getAsString());
  Node New = named(Op::Name, Plain);
  if (const clang::CXXRecordDecl *Class = Written.getNamingClass()) {
    New = named(Op::Scoped, Plain, classType(*Class));
  } else {
    llvm::SmallVector<Symbol> Names;
    bool IsForeign = true;
    for (const clang::NamedDecl *Each : Written.decls()) {
      Names.push_back(mention(*Each->getUnderlyingDecl()));
      IsForeign &= isForeign(*Each->getUnderlyingDecl());
    }
    if (!Names.empty() && llvm::all_equal(Names))
      New.Text = Names.front();
    if (IsForeign)
      New.Flags |= Node::IsForeign;
  }
  addArguments(New, Written.template_arguments());
  return New;
}

Node Lowerer::member(const clang::Expr *Object, bool IsArrow,
                     clang::DeclarationName Name) {
  Node Inner = Object ? expression(Object) : make(Op::This);
  return named(Op::Member, Symbol(Name.getAsString()),
               IsArrow || !Object ? make(Op::Dereference, std::move(Inner))
                                  : std::move(Inner));
}

std::optional<Node> Lowerer::name(const clang::Expr &Written) {
  const auto WithArguments = [&](Node New, const auto &Use) {
    addArguments(New, Use.template_arguments());
    return New;
  };
  const auto InScope = [&](const auto &Use, clang::DeclarationName Name) {
    return WithArguments(
        named(Op::Scoped, Symbol(Name.getAsString()),
              scope(compat::typeOfQualifier(Use.getQualifier()))),
        Use);
  };
  const auto OfObject = [&](const auto &Use, clang::DeclarationName Name) {
    if (Use.isImplicitAccess() && compat::typeOfQualifier(Use.getQualifier()))
      return InScope(Use, Name);
    return WithArguments(
        member(Use.isImplicitAccess() ? nullptr : Use.getBase(), Use.isArrow(),
               Name),
        Use);
  };
  if (const auto *Use = dyn_cast<clang::DeclRefExpr>(&Written))
    return reference(*Use);
  if (const auto *Use = dyn_cast<clang::UnresolvedLookupExpr>(&Written))
    return lookup(*Use);
  if (const auto *Use = dyn_cast<clang::DependentScopeDeclRefExpr>(&Written))
    return InScope(*Use, Use->getDeclName());
  if (const auto *Use = dyn_cast<clang::MemberExpr>(&Written))
    return OfObject(*Use, Use->getMemberDecl()->getDeclName());
  if (const auto *Use = dyn_cast<clang::CXXDependentScopeMemberExpr>(&Written))
    return OfObject(*Use, Use->getMember());
  if (const auto *Use = dyn_cast<clang::UnresolvedMemberExpr>(&Written)) {
    // It is what a static method makes of a call of its overloaded neighbours.
    if (Use->isImplicitAccess() && !Use->getQualifier())
      return WithArguments(named(Op::Scoped,
                                 Symbol(Use->getMemberName().getAsString()),
                                 classType(*Use->getNamingClass())),
                           *Use);
    return OfObject(*Use, Use->getMemberName());
  }
  return std::nullopt;
}

/// A call that Clang could not resolve keeps its callee and its arguments.
Node Lowerer::recovered(const clang::RecoveryExpr &Written) {
  const auto Parts = Written.subExpressions();
  const bool IsCall = !Parts.empty() &&
                      isa<clang::OverloadExpr>(Parts.front()->IgnoreImplicit());
  return IsCall ? withAll(make(Op::Call), Parts)
                : withNames(withAll(make(Op::Gap), Parts),
                            Tokens.within(Written.getSourceRange()));
}

Node Lowerer::bareExpression(const clang::Expr &Written) {
  if (const auto *Cast = dyn_cast<clang::ImplicitCastExpr>(&Written))
    return Cast->getCastKind() == clang::CK_NullToPointer
               ? make(Op::Null)
               : expression(Cast->getSubExpr());
  if (const clang::Expr *Inner = Written.IgnoreParens()->IgnoreImplicit();
      Inner != &Written)
    return expression(Inner);
  if (const auto *List = dyn_cast<clang::CXXStdInitializerListExpr>(&Written))
    return expression(List->getSubExpr());
  if (const auto *Filled =
          dyn_cast<clang::SubstNonTypeTemplateParmExpr>(&Written))
    return expression(Filled->getReplacement());
  if (const auto *Default = dyn_cast<clang::CXXDefaultArgExpr>(&Written))
    return borrowed(Default->getExpr());
  if (const auto *Broken = dyn_cast<clang::RecoveryExpr>(&Written))
    return recovered(*Broken);
  if (isa<clang::CXXThrowExpr>(Written))
    return make(Op::Throw);
  if (isa<clang::CXXDeleteExpr>(Written))
    return {};
  for (const auto Try : {&Lowerer::literal, &Lowerer::name, &Lowerer::operation,
                         &Lowerer::construction})
    if (std::optional<Node> Lowered = (this->*Try)(Written))
      return std::move(*Lowered);
  return make(Op::Gap);
}

static void clearSpots(Node &Lowered) {
  Lowered.At = {};
  llvm::for_each(Lowered.Parts, clearSpots);
}

Node Lowerer::borrowed(const clang::Expr *Written) {
  Node Lowered = expression(Written);
  clearSpots(Lowered);
  return Lowered;
}

Node Lowerer::expression(const clang::Expr *Written) {
  return Written ? placed(bareExpression(*Written), Written->getExprLoc(),
                          Written->getSourceRange())
                 : Node();
}

} // namespace paddle_tidy::model
