#include "matchers/lower/Lowerer.h"

#include "matchers/LlvmVersions.h"

namespace paddle_tidy::model {

using clang::dyn_cast;

/// A canonical type has lost a parameter's name, but not these.
static int64_t keyOf(unsigned Depth, unsigned Index) {
  return (int64_t{Depth} << 16) + Index;
}

Node Lowerer::generic(const clang::NamedDecl &Parameter) {
  Node New = make(Op::Generic);
  if (Parameter.isParameterPack())
    New.Flags |= Node::IsPack;
  if (const auto *OfType = dyn_cast<clang::TemplateTypeParmDecl>(&Parameter))
    New.Number = keyOf(OfType->getDepth(), OfType->getIndex());
  else if (const auto *OfValue =
               dyn_cast<clang::NonTypeTemplateParmDecl>(&Parameter))
    New.Number = keyOf(OfValue->getDepth(), OfValue->getIndex());
  else if (const auto *Inner =
               dyn_cast<clang::TemplateTemplateParmDecl>(&Parameter))
    New.Number = keyOf(Inner->getDepth(), Inner->getIndex());
  return New;
}

void Lowerer::addArguments(Node &To,
                           llvm::ArrayRef<clang::TemplateArgument> List) {
  for (const clang::TemplateArgument &Each : List) {
    Node New;
    switch (Each.getKind()) {
    case clang::TemplateArgument::Pack:
      addArguments(To, Each.pack_elements());
      continue;
    case clang::TemplateArgument::Type:
      New = type(Each.getAsType());
      break;
    case clang::TemplateArgument::Expression:
      New = borrowed(Each.getAsExpr());
      break;
    case clang::TemplateArgument::Integral:
      New = make(Op::Integer, type(Each.getIntegralType()));
      New.Number = Each.getAsIntegral().extOrTrunc(64).getSExtValue();
      break;
    case clang::TemplateArgument::Template:
      if (const auto *Template = Each.getAsTemplate().getAsTemplateDecl())
        New = clang::isa<clang::TemplateTemplateParmDecl>(Template)
                  ? generic(*Template)
                  : named(Op::NamedType, mention(*Template));
      break;
    default:
      break;
    }
    To.Parts.push_back(std::move(New));
  }
}

void Lowerer::addArguments(Node &To,
                           llvm::ArrayRef<clang::TemplateArgumentLoc> List) {
  for (const clang::TemplateArgumentLoc &Each : List)
    addArguments(To, Each.getArgument());
}

Node Lowerer::classType(const clang::CXXRecordDecl &Class) {
  Node New = named(Op::NamedType, mention(Class));
  if (const auto *Special =
          dyn_cast<clang::ClassTemplateSpecializationDecl>(&Class)) {
    mention(*Special->getSpecializedTemplate());
    addArguments(New, Special->getTemplateArgs().asArray());
  } else if (const auto *Template = Class.getDescribedClassTemplate()) {
    for (const clang::NamedDecl *Each : *Template->getTemplateParameters())
      New.Parts.push_back(generic(*Each));
  }
  if (isForeign(Class))
    New.Flags |= Node::IsForeign;
  return New;
}

Node Lowerer::scope(const clang::Type *Qualifier) {
  return Qualifier ? type(clang::QualType(Qualifier, 0)) : Node();
}

/// Empty unless \p Of is a number, an enum or `void`.
static std::string builtInName(const clang::ASTContext &Context,
                               const clang::Type &Of) {
  if (Of.isDependentType() || Of.containsErrors())
    return "";
  if (Of.isVoidType())
    return "void";
  if (Of.isBooleanType())
    return "bool";
  if (Of.isRealFloatingType())
    return Context.getTypeSize(&Of) == 32 ? "float" : "double";
  if (!Of.isIntegralOrEnumerationType())
    return "";
  // An enum without negative values is unsigned, but is promoted to an int.
  const bool IsUnsigned = Of.isUnsignedIntegerType() && !Of.isEnumeralType();
  return (IsUnsigned ? "uint" : "int") +
         std::to_string(std::min<uint64_t>(Context.getTypeSize(&Of), 64));
}

Node Lowerer::type(clang::QualType Written) {
  if (Written.isNull())
    return {};
  const clang::Type &Of = *Written.getCanonicalType();
  if (Of.isReferenceType()) {
    Node Inner = type(Of.getPointeeType());
    Inner.Flags |= Node::IsReference;
    return Inner;
  }
  if (const std::string Name = builtInName(Context, Of); !Name.empty())
    return named(Op::NamedType, Symbol(Name));
  // In the model's library an iterator is a pointer, which needs no type.
  const auto IsIterator = [&](const clang::NamedDecl &Class) {
    return Class.getIdentifier() && Class.getName().ends_with("iterator") &&
           isForeign(Class);
  };
  if (Of.isPointerType())
    return make(Op::PointerType, type(Of.getPointeeType()));
  if (const auto *Pack = dyn_cast<clang::PackExpansionType>(&Of))
    return type(Pack->getPattern());
  if (const auto *Parameter = dyn_cast<clang::TemplateTypeParmType>(&Of)) {
    Node New = make(Op::Generic);
    New.Number = keyOf(Parameter->getDepth(), Parameter->getIndex());
    if (Parameter->isParameterPack())
      New.Flags |= Node::IsPack;
    return New;
  }
  if (const clang::CXXRecordDecl *Class = Of.getAsCXXRecordDecl())
    return Class->isLambda() || IsIterator(*Class) ? Node() : classType(*Class);
  if (const auto *Applied = dyn_cast<clang::TemplateSpecializationType>(&Of)) {
    const auto *Template = Applied->getTemplateName().getAsTemplateDecl();
    if (!Template || IsIterator(*Template))
      return {};
    Node New = clang::isa<clang::TemplateTemplateParmDecl>(Template)
                   ? make(Op::AppliedType, generic(*Template))
                   : named(Op::NamedType, mention(*Template));
    addArguments(New, Applied->template_arguments());
    if (isForeign(*Template))
      New.Flags |= Node::IsForeign;
    return New;
  }
  if (const auto *Inner = dyn_cast<clang::DependentNameType>(&Of))
    return named(Op::Scoped, Symbol(Inner->getIdentifier()->getName()),
                 scope(compat::typeOfQualifier(Inner->getQualifier())));
  if (const auto *Declared = dyn_cast<clang::DecltypeType>(&Of))
    return make(Op::TypeOf, expression(Declared->getUnderlyingExpr()));
  if (const auto *Array = dyn_cast<clang::ArrayType>(&Of)) {
    Node Length;
    if (const auto *Fixed = dyn_cast<clang::ConstantArrayType>(Array)) {
      Length = make(Op::Integer, type(Context.LongTy));
      Length.Number = Fixed->getSExtSize();
    } else if (const auto *Open =
                   dyn_cast<clang::DependentSizedArrayType>(Array)) {
      Length = expression(Open->getSizeExpr());
    } else if (const auto *Varying =
                   dyn_cast<clang::VariableArrayType>(Array)) {
      Length = expression(Varying->getSizeExpr());
    }
    return make(Op::ArrayType, type(Array->getElementType()),
                std::move(Length));
  }
  return {};
}

} // namespace paddle_tidy::model
