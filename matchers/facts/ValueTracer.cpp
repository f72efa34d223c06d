#include "matchers/facts/ValueTracer.h"

#include "matchers/facts/SlotAccess.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace paddle_tidy {

using Kind = TracedValue::Kind;

/// Longer chains are not worth the time that a cycle would cost.
static constexpr unsigned MostLocals = 12;
static constexpr llvm::StringLiteral NumberOfElements =
    "the number of elements in ";

static bool changesNumber(const CastExpr &Cast) {
  return llvm::is_contained({CK_IntegralCast, CK_FloatingToIntegral,
                             CK_IntegralToBoolean, CK_FloatingToBoolean},
                            Cast.getCastKind());
}

const Expr &withoutCopies(const Expr &Value) {
  const Expr *Inner = nullptr;
  if (const auto *Cast = dyn_cast<ImplicitCastExpr>(&Value))
    Inner = changesNumber(*Cast) ? nullptr : Cast->getSubExpr();
  else if (const auto *Copy = dyn_cast<CXXConstructExpr>(&Value))
    Inner = Copy->getConstructor()->isCopyOrMoveConstructor() ? Copy->getArg(0)
                                                              : nullptr;
  else if (isa<ParenExpr, FullExpr, MaterializeTemporaryExpr,
               CXXBindTemporaryExpr>(Value))
    Inner = cast<Expr>(*Value.child_begin());
  return *(Inner ? &withoutCopies(*Inner) : &Value);
}

/// A property of \p Of, such as "the rank of Input(X)".
static TracedValue property(const TracedValue &Of, Kind What,
                            const llvm::Twine &Phrase) {
  TracedValue Result = Of;
  Result.What = What;
  Result.Name = Of.Owner.empty() ? "" : (Phrase + Of.Owner).str();
  return Result;
}

/// The same, measured from \p Object.
static TracedValue measure(TracedValue Of, const Expr &Object, Kind What,
                           const llvm::Twine &Phrase) {
  Of.Measured = &Object;
  Of.MeasuredEarlier = false;
  return property(Of, What, Phrase);
}

static bool isShape(const Expr &Value) {
  const TagDecl *Class = Value.getType()->getAsTagDecl();
  return Class && Class->getIdentifier() && Class->getName() == "DDim";
}

static TracedValue afterCast(TracedValue Before, const CastExpr &Cast,
                             const ASTContext &Context) {
  const QualType From = Cast.getSubExpr()->getType();
  const QualType To = Cast.getType();
  if (Cast.getCastKind() != CK_IntegralCast)
    return changesNumber(Cast) || !To->isScalarType() ? TracedValue() : Before;
  const uint64_t Bits = Context.getTypeSize(To);
  // A count of elements can well exceed an int, and would wrap around.
  const uint64_t Needed =
      Before.What == Kind::ElementCount && !Before.Owner.empty() ? 64 : 32;
  if (Bits < std::min(Needed, Context.getTypeSize(From)))
    return {};
  if (To->isSignedIntegerType())
    Before.SignedBits = Bits > Before.SignedBits ? Before.SignedBits : 0;
  else if (From->isSignedIntegerType() &&
           !llvm::is_contained({Kind::Rank, Kind::VariableCount, Kind::Count},
                               Before.What) &&
           !To->isEnumeralType())
    Before.SignedBits = Bits;
  return Before;
}

TracedValue ValueTracer::follow(const Expr &Written) {
  const Expr &Value = withoutCopies(Written);
  if (Value.getType().isNull() || Value.containsErrors())
    return {};
  if (const auto *Cast = dyn_cast<CastExpr>(&Value))
    return afterCast(follow(*Cast->getSubExpr()), *Cast, Locals.context());
  if (const auto *Unary = dyn_cast<UnaryOperator>(&Value);
      Unary && (Unary->getOpcode() == UO_Deref ||
                (Unary->getOpcode() == UO_AddrOf && isTensor(Value.getType()))))
    return follow(*Unary->getSubExpr());
  // An optional input: `HasInput("Bias") ? Input("Bias") : nullptr`.
  if (const auto *Choice = dyn_cast<ConditionalOperator>(&Value))
    if (isa<CXXNullPtrLiteralExpr>(withoutCopies(*Choice->getFalseExpr())))
      return follow(*Choice->getTrueExpr());
  TracedValue Found;
  if (const auto *Use = dyn_cast<DeclRefExpr>(&Value);
      Use && isa<VarDecl>(Use->getDecl()))
    Found = followVariable(*cast<VarDecl>(Use->getDecl()), Value);
  else if (const auto *Access = dyn_cast<CallExpr>(&Value))
    Found = followCall(*Access);
  if (Found.What == Kind::None && isShape(Value))
    Found.What = Kind::Shape;
  if (Found.What == Kind::None && isTensor(Value.getType()))
    Found.What = Kind::Tensor;
  return Found;
}

const Expr *ValueTracer::initializerOf(const Expr &Value) {
  const auto *Use = dyn_cast<DeclRefExpr>(&withoutCopies(Value));
  const auto *Variable = Use ? dyn_cast<VarDecl>(Use->getDecl()) : nullptr;
  // The variable of a range-based loop has an initializer that nobody wrote.
  if (!Variable || !Variable->isLocalVarDecl() ||
      Variable->isCXXForRangeDecl() || !Locals.isUnchanged(*Variable, Check))
    return nullptr;
  return Variable->getInit();
}

TracedValue ValueTracer::followVariable(const VarDecl &Variable,
                                        const Expr &Use) {
  if (const auto *Parameter = dyn_cast<ParmVarDecl>(&Variable))
    return Locals.isUnchanged(Variable, Check)
               ? slotOfParameter(*Parameter, Check, File)
               : TracedValue();
  const Expr *Initializer = initializerOf(Use);
  if (!Initializer || Depth == MostLocals)
    return {};
  ++Depth;
  TracedValue Found = follow(*Initializer);
  --Depth;
  Found.MeasuredEarlier = true;
  // An output may have been resized since, and so may an unknown tensor.
  const bool IsHandle = Variable.getType()->isPointerType() ||
                        Variable.getType()->isReferenceType();
  const bool IsFixed =
      Found.What == Kind::Names || Found.What == Kind::VariableName ||
      Found.What == Kind::Tensors || Found.What == Kind::VariableCount;
  if (Found.Owner.empty() || (Found.MayBeResized && !IsHandle && !IsFixed))
    return {};
  return Found;
}

bool ValueTracer::isLastIndex(const Expr &Index, const TracedValue &Whole) {
  const auto *Difference =
      dyn_cast<BinaryOperator>(Index.IgnoreParenImpCasts());
  if (!Difference || Difference->getOpcode() != BO_Sub || Whole.Owner.empty())
    return false;
  const auto *One =
      dyn_cast<IntegerLiteral>(Difference->getRHS()->IgnoreParenImpCasts());
  if (!One || One->getValue() != 1 || Whole.Index)
    return false;
  const TracedValue Bound = follow(*Difference->getLHS());
  return Bound.What == Kind::Rank && Bound.Owner == Whole.Owner;
}

TracedValue ValueTracer::followElement(TracedValue Whole, const Expr &Object,
                                       const Expr *Index) {
  if (Whole.What == Kind::Shape && isShape(Object))
    Whole = measure(Whole, Object, Kind::Shape, "the shape of ");
  if (Whole.What == Kind::Shape && Index && isLastIndex(*Index, Whole))
    return property(Whole, Kind::Number, "the last dimension of ");
  std::string Position = "0";
  if (const auto *Number =
          Index ? dyn_cast<IntegerLiteral>(Index->IgnoreParenImpCasts())
                : nullptr) {
    Position = std::to_string(Number->getValue().getLimitedValue());
  } else if (Index) {
    Position = "%d";
    if (Depth > 0 || Whole.Index || !Index->getType()->isIntegerType())
      Whole.Owner.clear();
    Whole.Index = Whole.Owner.empty() ? nullptr : Index->IgnoreParenImpCasts();
  }
  if (Whole.What == Kind::Shape)
    return property(Whole, Kind::Number, "dimension " + Position + " of ");
  if (Whole.Owner.empty())
    return {};
  if (Whole.What == Kind::LodLevel)
    return property(Whole, Kind::Count, "offset " + Position + " in ");
  Whole.OwnerIsIndexed = Whole.Index != nullptr;
  if (Whole.What == Kind::Lod) {
    Whole.Owner = "LoD level " + Position + " of " + Whole.Owner;
    Whole.MayBeResized = false;
    return property(Whole, Kind::LodLevel, "");
  }
  Whole.Owner += "[" + Position + "]";
  switch (Whole.What) {
  case Kind::Attribute:
    return property(Whole, Kind::Attribute, "");
  case Kind::Names:
    return property(Whole, Kind::VariableName, "the name of ");
  case Kind::Variables:
    return property(Whole, Kind::Variable, "");
  case Kind::Tensors:
    return property(Whole, Kind::Tensor, "");
  case Kind::Shapes:
    return property(Whole, Kind::Shape, "the shape of ");
  default:
    return {};
  }
}

static TracedValue sizeOf(const TracedValue &Whole, const Expr &Object) {
  switch (Whole.What) {
  case Kind::Shape:
    return isShape(Object) ? measure(Whole, Object, Kind::Rank, "the rank of ")
                           : property(Whole, Kind::Rank, "the rank of ");
  case Kind::Names:
  case Kind::Variables:
  case Kind::Tensors:
  case Kind::Shapes:
    return property(Whole, Kind::VariableCount, NumberOfVariables);
  case Kind::Lod:
    return property(Whole, Kind::Count, "the number of LoD levels of ");
  case Kind::LodLevel:
    return property(Whole, Kind::Count, "the number of offsets in ");
  case Kind::Attribute:
    return property(Whole, Kind::Count, "the length of ");
  default:
    return {};
  }
}

static TracedValue propertyOfTensor(const TracedValue &Tensor,
                                    const Expr &Object, StringRef Method) {
  if (Method == "dims")
    return property(Tensor, Kind::Shape, "the shape of ");
  if (Method == "shape")
    return measure(Tensor, Object, Kind::Shape, "the shape of ");
  if (Method == "numel")
    return measure(Tensor, Object, Kind::ElementCount, NumberOfElements);
  if (Method == "type" || Method == "dtype")
    return property(Tensor, Kind::DataType, "the data type of ");
  if (Method == "lod")
    return property(Tensor, Kind::Lod, "the LoD of ");
  if (Method == "layout" || Method == "place" || Method == "height" ||
      Method == "format")
    return property(Tensor, Kind::Other, "the " + Method + " of ");
  if (Method == "NumLevels")
    return property(Tensor, Kind::Count, "the number of LoD levels of ");
  // What `optional<DenseTensor>` holds.
  return Method == "get" || Method == "get_ptr" ? Tensor : TracedValue();
}

TracedValue ValueTracer::followCall(const CallExpr &Access) {
  const FunctionDecl *Callee = Access.getDirectCallee();
  if (!Callee)
    return {};
  if (const OverloadedOperatorKind Operator = Callee->getOverloadedOperator()) {
    if (!isa<CXXOperatorCallExpr>(Access))
      return {};
    const Expr &Object = withoutCopies(*Access.getArg(0));
    if (Operator == OO_Subscript)
      return followElement(follow(Object), Object, Access.getArg(1));
    const bool Unwraps = Access.getNumArgs() == 1 &&
                         (Operator == OO_Arrow || Operator == OO_Star);
    return Unwraps && isTensor(Access.getType()) ? follow(Object)
                                                 : TracedValue();
  }
  if (TracedValue Slot = slotReadBy(Access);
      Slot.What != Kind::None || !Callee->getIdentifier())
    return Slot;
  const StringRef Name = Callee->getName();
  const auto *Member = dyn_cast<CXXMemberCallExpr>(&Access);
  if (Access.getNumArgs() == 1 && (!Member || Name == "FindVar")) {
    const Expr &Argument = withoutCopies(*Access.getArg(0));
    TracedValue Input = follow(Argument);
    if (Name == "FindVar" && Input.What == Kind::VariableName)
      return property(Input, Kind::Variable, "");
    if (Name == "get" && Input.What == Kind::Variable)
      return Input;
    if (Input.What != Kind::Shape || !isShape(Argument))
      return {};
    if (Name == "product")
      return measure(Input, Argument, Kind::ElementCount, NumberOfElements);
    if (Name == "vectorize")
      return measure(Input, Argument, Kind::Shape, "the shape of ");
    return Name == "arity" ? sizeOf(Input, Argument) : TracedValue();
  }
  if (!Member || !Member->getImplicitObjectArgument())
    return {};
  const Expr &Object = withoutCopies(*Member->getImplicitObjectArgument());
  TracedValue Whole = follow(Object);
  if (Name == "at" && Access.getNumArgs() == 1)
    return followElement(Whole, Object, Access.getArg(0));
  if (Access.getNumArgs() != 0)
    return {};
  if (Whole.What == Kind::Tensor)
    return propertyOfTensor(Whole, Object, Name);
  if (Whole.What == Kind::Variable && (Name == "Get" || Name == "GetMutable") &&
      isTensor(Access.getType()))
    return property(Whole, Kind::Tensor, "");
  if (Whole.What == Kind::Attribute && (Name == "GetData" || Name == "to"))
    return Whole;
  if (Whole.What == Kind::LodLevel && Name == "back")
    return property(Whole, Kind::Count, "the last offset in ");
  if (Name == "front")
    return followElement(Whole, Object, nullptr);
  return Name == "size" ? sizeOf(Whole, Object) : TracedValue();
}

} // namespace paddle_tidy
