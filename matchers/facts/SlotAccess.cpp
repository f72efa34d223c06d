#include "matchers/facts/SlotAccess.h"

#include "matchers/operators/SlotSummary.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace paddle_tidy {

using Kind = TracedValue::Kind;

static StringRef classNameOf(QualType Type) {
  if (Type.isNull())
    return "";
  Type = Type.getNonReferenceType();
  const TagDecl *Class =
      (Type->isPointerType() ? Type->getPointeeType() : Type)->getAsTagDecl();
  return Class && Class->getIdentifier() ? Class->getName() : "";
}

bool isTensor(const QualType &Type) {
  return llvm::is_contained({"Tensor", "LoDTensor", "DenseTensor", "MetaTensor",
                             "SelectedRows", "SparseCooTensor",
                             "SparseCsrTensor"},
                            classNameOf(Type));
}

/// It can stand in a format as it is.
static bool isPlainName(StringRef Name) {
  return llvm::all_of(Name, [](char Byte) {
    return llvm::isAlnum(Byte) || StringRef("_@.").contains(Byte);
  });
}

/// A literal, a constant that holds one, or GradVarName of either.
static std::string constantName(const Expr &Argument) {
  const Expr &Value = withoutCopies(Argument);
  if (const auto *Text = dyn_cast<StringLiteral>(&Value)) {
    return Text->isOrdinary() && isPlainName(Text->getString())
               ? Text->getString().str()
               : "";
  }
  if (const auto *Conversion = dyn_cast<CXXConstructExpr>(&Value))
    return Conversion->getNumArgs() > 0 &&
                   (Conversion->getNumArgs() == 1 ||
                    Conversion->getArg(1)->isDefaultArgument())
               ? constantName(*Conversion->getArg(0))
               : "";
  if (const auto *Use = dyn_cast<DeclRefExpr>(&Value)) {
    const auto *Constant = dyn_cast<VarDecl>(Use->getDecl());
    const Expr *Initializer = Constant && !isa<ParmVarDecl>(Constant)
                                  ? Constant->getAnyInitializer()
                                  : nullptr;
    return Initializer &&
                   Constant->getType().isConstant(Constant->getASTContext()) &&
                   isa<StringLiteral>(withoutCopies(*Initializer))
               ? constantName(*Initializer)
               : "";
  }
  const auto *Access = dyn_cast<CallExpr>(&Value);
  const FunctionDecl *Callee = Access ? Access->getDirectCallee() : nullptr;
  if (!Callee || !Callee->getIdentifier() ||
      Callee->getName() != "GradVarName" || Access->getNumArgs() != 1)
    return "";
  const std::string Forward = constantName(*Access->getArg(0));
  return Forward.empty() ? "" : Forward + "@GRAD";
}

namespace {
/// A method that reads a slot. `*` stands for "Input" or "Output".
struct Accessor {
  llvm::StringLiteral Method;
  Kind What;
  /// What precedes the slot in the value's name.
  llvm::StringLiteral Phrase;
};
} // namespace

static constexpr Accessor Accessors[] = {
    {"Get*Dim", Kind::Shape, "the shape of "},
    {"Get*sDim", Kind::Shapes, ""},
    {"*Var", Kind::Variable, ""},
    {"Multi*Var", Kind::Variables, ""},
    {"Get*VarPtrs", Kind::Variables, ""},
    {"Multi*", Kind::Tensors, ""},
    {"*s", Kind::Names, ""},
    {"*Names", Kind::Names, ""},
    {"*Name", Kind::VariableName, "the name of "},
    {"*Size", Kind::VariableCount, NumberOfVariables}};

static TracedValue slotValue(Kind What, StringRef Phrase, SlotRole Role,
                             StringRef Slot) {
  const std::string Owner = slotLabel(Role, Slot);
  return {What, Owner, Phrase.str() + Owner, Role == SlotRole::Output};
}

TracedValue slotReadBy(const CallExpr &Access) {
  const auto *Method =
      dyn_cast_if_present<CXXMethodDecl>(Access.getDirectCallee());
  if (!Method || !Method->getIdentifier() || Access.getNumArgs() == 0)
    return {};
  const std::string Slot = constantName(*Access.getArg(0));
  if (Slot.empty())
    return {};
  const StringRef Name = Method->getName();
  if (Name == "Attr" ||
      (Name == "Get" && Method->getParent()->getName() == "AttrReader"))
    return slotValue(Kind::Attribute, "", SlotRole::Attr, Slot);
  if (Name == "GetLoDLevel" && Access.getNumArgs() == 2 &&
      Access.getArg(1)->isDefaultArgument())
    return slotValue(Kind::Count, "the LoD level of ", SlotRole::Input, Slot);
  const SlotRole As =
      Name.contains("Input") ? SlotRole::Input : SlotRole::Output;
  const StringRef Role = SlotRoleNames[size_t(As)];
  if (!Name.contains(Role) || Access.getNumArgs() != 1)
    return {};

  if (Name == Role) {
    if (Access.getType()->isPointerType())
      return slotValue(isTensor(Access.getType()) ? Kind::Tensor : Kind::Other,
                       "", As, Slot);
    return classNameOf(Access.getType()) == "vector"
               ? slotValue(Kind::Names, "", As, Slot)
               : slotValue(Kind::VariableName, "the name of ", As, Slot);
  }
  const auto [Before, After] = Name.split(Role);
  for (const Accessor &Each : Accessors)
    if (Each.Method == (Before + "*" + After).str())
      return slotValue(Each.What, Each.Phrase, As, Slot);
  return {};
}

/// A helper may have a name like a kernel's, but is neither declared ahead nor
/// registered.
static bool isOperatorEntry(const FunctionDecl &Function,
                            const WrittenFile &File) {
  if (!Function.getIdentifier() || isa<CXXMethodDecl>(Function) ||
      !Function.getReturnType()->isVoidType() ||
      !Function.isExternallyVisible() || Function.param_empty())
    return false;
  const StringRef Name = Function.getName();
  if (Name.ends_with("InferMeta"))
    return true;
  const QualType First = Function.getParamDecl(0)->getType();
  if (!Name.ends_with("Kernel") || Name.starts_with("Launch") ||
      !First->isReferenceType() ||
      !StringRef(First.getAsString()).contains("Context"))
    return false;
  const Tokens &Source = File.Source;
  return Function.getPreviousDecl() ||
         StringRef(File.Path).ends_with("_kernel_impl.h") ||
         Source.anyOf({0, Source.size()}, [&](unsigned I) {
           return Source.spelling(I).starts_with("PD_REGISTER_") &&
                  Source.anyOf({I, Source.skip(I + 1, Source.size())},
                               [&](unsigned J) { return Source.is(J, Name); });
         });
}

static QualType firstTemplateArgument(QualType Type) {
  const auto *Class = dyn_cast_if_present<ClassTemplateSpecializationDecl>(
      Type->getAsTagDecl());
  if (!Class || Class->getTemplateArgs()[0].getKind() != TemplateArgument::Type)
    return {};
  return Class->getTemplateArgs()[0].getAsType();
}

/// `AddAttr<int>("axis", ...).AddCustomChecker([](int value) {...})`
static TracedValue attributeCheckedAt(const Site &Check,
                                      const WrittenFile &File) {
  const Tokens &Source = File.Source;
  for (const Scope *Around : File.Nesting.around(Check.Range.Begin)) {
    const Span Head = Around->Head;
    if (!Source.is(Head.Begin, "AddAttr") ||
        !Source.anyOf(
            Head, [&](unsigned I) { return Source.is(I, "AddCustomChecker"); }))
      continue;
    const unsigned Name = Source.skip(Head.Begin + 1, Head.End) + 1;
    const std::string Text = literalText(Source, {Name, Name + 1}).value_or("");
    if (!Text.empty() && isPlainName(Text) && Source.is(Name + 1, tok::comma))
      return slotValue(Kind::Attribute, "", SlotRole::Attr, Text);
  }
  return {};
}

TracedValue slotOfParameter(const ParmVarDecl &Parameter, const Site &Check,
                            const WrittenFile &File) {
  const auto *Function = dyn_cast<FunctionDecl>(Parameter.getDeclContext());
  // The checker is the one lambda in its maker that no other encloses.
  if (isLambdaCallOperator(Function) && Function->getNumParams() == 1 &&
      !isLambdaCallOperator(Function->getParent()->getParent()))
    return attributeCheckedAt(Check, File);

  const QualType Type = Parameter.getType().getNonReferenceType();
  const StringRef Class = classNameOf(Type);
  const std::string Slot = Parameter.getNameAsString();
  const QualType Element = firstTemplateArgument(Type);
  const bool IsList = Class == "vector" && isTensor(Element);
  const QualType Held = IsList || Class == "optional" ? Element : Type;
  if (!Function || !isOperatorEntry(*Function, File)) {
    if (!isTensor(Held))
      return {};
    // A helper's tensor has no other name than its own.
    const QualType Tensor =
        Held->isPointerType() ? Held->getPointeeType() : Type;
    return {IsList ? Kind::Tensors : Kind::Tensor, Slot, "",
            !Tensor.isConstQualified()};
  }
  if (isTensor(Held)) {
    const bool IsOutput =
        Held->isPointerType() && !Held->getPointeeType().isConstQualified();
    return slotValue(IsList ? Kind::Tensors : Kind::Tensor, "",
                     IsOutput ? SlotRole::Output : SlotRole::Input, Slot);
  }
  const bool IsAttribute =
      Type->isArithmeticType() || Type->isEnumeralType() ||
      Class == "basic_string" || Class == "IntArrayBase" ||
      Class == "ScalarBase" ||
      (Class == "vector" && !Element.isNull() && Element->isArithmeticType());
  return IsAttribute && !Type->isPointerType()
             ? slotValue(Kind::Attribute, "", SlotRole::Attr, Slot)
             : TracedValue();
}

} // namespace paddle_tidy
