#include "matchers/facts/ValueFacts.h"

#include "matchers/ast/PaddleMatchers.h"
#include "matchers/ast/Purity.h"
#include "matchers/facts/VaryingTypes.h"
#include "clang/ASTMatchers/ASTMatchFinder.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace paddle_tidy {

/// Builds each matcher once: that costs more than running it.
template <auto MakeMatcher, typename Node>
static bool matches(const Node *Subject, ASTContext &Context) {
  static const auto Matcher = MakeMatcher();
  return Subject && !ast_matchers::match(Matcher, *Subject, Context).empty();
}

static bool anyPart(const Stmt &Whole,
                    llvm::function_ref<bool(const Stmt &)> Test) {
  return Test(Whole) || llvm::any_of(Whole.children(), [&](const Stmt *Part) {
           return Part && anyPart(*Part, Test);
         });
}

static const VarDecl *variableNamedBy(const Stmt &Value) {
  const auto *Reference = dyn_cast<DeclRefExpr>(&Value);
  return Reference ? dyn_cast<VarDecl>(Reference->getDecl()) : nullptr;
}

/// After an error Clang goes on with a guessed type, often `int`.
static bool isGuessed(const Expr &Value, VariesByBuild Varies,
                      llvm::SmallPtrSetImpl<const Decl *> &Seen) {
  return Value.containsErrors() || anyPart(Value, [&](const Stmt &Part) {
           const auto *Typed = dyn_cast<Expr>(&Part);
           if (!Typed || Typed->getType().isNull())
             return false;
           for (QualType Type = Typed->getType();
                const auto *Alias = Type->getAs<TypedefType>();
                Type = Alias->desugar())
             if (Alias->getDecl()->isInvalidDecl() || Varies(*Alias->getDecl()))
               return true;
           const Decl *Named = isa<DeclRefExpr, MemberExpr>(Typed)
                                   ? Typed->getReferencedDeclOfCallee()
                                   : nullptr;
           if (Named && Varies(*Named))
             return true;
           if (const auto *Function = dyn_cast_if_present<FunctionDecl>(Named))
             if (const Expr *Result = resultOfGetter(*Function);
                 Result && Seen.insert(Function).second &&
                 (Varies(*Function->getDefinition()) ||
                  isGuessed(*Result, Varies, Seen)))
               return true;
           const VarDecl *Variable = variableNamedBy(Part);
           if (!Variable || !Seen.insert(Variable).second)
             return false;
           if (Variable->isInvalidDecl())
             return true;
           return Variable->getType()->getContainedAutoType() &&
                  Variable->getInit() &&
                  isGuessed(*Variable->getInit(), Varies, Seen);
         });
}

static ValueKind kindOfEnum(const EnumDecl &Enum, ASTContext &Context) {
  const NamedDecl *Named = Enum.getTypedefNameForAnonDecl();
  if (!Named)
    Named = &Enum;
  if (matches<ast::cudaStatus>(Named, Context))
    return ValueKind::CudaStatus;
  if (matches<ast::printedByName>(&Enum, Context))
    return ValueKind::Named;
  if (Enum.isScoped())
    return ValueKind::ScopedEnum;
  return matches<ast::foreignStatus>(Named, Context) ? ValueKind::ForeignStatus
                                                     : ValueKind::Enum;
}

static ValueKind kindOfClass(const CXXRecordDecl &Class, ASTContext &Context) {
  if (matches<ast::typedError>(&Class, Context))
    return ValueKind::Error;
  if (matches<ast::stdString>(&Class, Context))
    return ValueKind::String;
  if (matches<ast::shape>(&Class, Context))
    return ValueKind::Shape;
  if (matches<ast::smartPointer>(&Class, Context))
    return ValueKind::SmartPointer;
  if (matches<ast::printedByName>(&Class, Context))
    return ValueKind::Named;
  const bool IsStandard =
      Context.getSourceManager().isInSystemHeader(Class.getLocation());
  return IsStandard && Class.getName().ends_with("iterator")
             ? ValueKind::Iterator
             : ValueKind::Other;
}

ValueKind kindOfType(QualType Type, ASTContext &Context) {
  if (Type->isPointerType() || Type->isArrayType()) {
    const QualType Target = Context.getAdjustedParameterType(Type)
                                ->getPointeeType()
                                .getCanonicalType();
    if (Target == Context.CharTy.withConst())
      return ValueKind::CString;
    // A `T *` may point to bytes.
    if (Target->isCharType() ||
        (Target->isDependentType() && !isa<TemplateSpecializationType>(Target)))
      return ValueKind::Buffer;
    return Type->isArrayType() ? ValueKind::Other : ValueKind::Pointer;
  }
  if (Type->isDependentType() || Type->isPlaceholderType())
    return ValueKind::Unknown;
  if (const auto *Enum = dyn_cast_if_present<EnumDecl>(Type->getAsTagDecl()))
    return kindOfEnum(*Enum, Context);
  if (const CXXRecordDecl *Class = Type->getAsCXXRecordDecl())
    return kindOfClass(*Class, Context);
  if (Type->isNullPtrType())
    return ValueKind::Null;
  if (Type->isBooleanType())
    return ValueKind::Bool;
  if (Type->isIntegerType() && Context.getTypeSize(Type) <= 64 &&
      (Type->isCharType() || !Type->isAnyCharacterType()))
    return ValueKind::Integer;
  if (Context.hasSameUnqualifiedType(Type, Context.FloatTy) ||
      Context.hasSameUnqualifiedType(Type, Context.DoubleTy))
    return ValueKind::Floating;
  return ValueKind::Other;
}

static ValueKind kindOf(const Expr &Value, ASTContext &Context) {
  if (isa<StringLiteral>(Value))
    return ValueKind::StringLiteral;
  if (isa<GNUNullExpr>(Value))
    return ValueKind::Null;
  return Value.getType().isNull() ? ValueKind::Unknown
                                  : kindOfType(Value.getType(), Context);
}

static IntegerWidth widthOf(QualType Type, const ASTContext &Context) {
  if (Type.isNull())
    return IntegerWidth::Unknown;
  if (Context.getTypeSize(Type) < 32)
    return IntegerWidth::Int;
  const bool Signed = Type->isSignedIntegerType();
  if (Context.getTypeSize(Type) == 32)
    return Signed ? IntegerWidth::Int : IntegerWidth::UInt;
  return Signed ? IntegerWidth::Long : IntegerWidth::ULong;
}

static const Expr *initializerOf(const Expr &Value) {
  const VarDecl *Variable = variableNamedBy(Value);
  if (!Variable || !Variable->isLocalVarDecl() || !Variable->getInit())
    return nullptr;
  return Variable->getInit()->IgnoreUnlessSpelledInSource();
}

static Origin originOf(const Expr &Value, ASTContext &Context) {
  const auto IsStream = [&](const Stmt &Part) {
    const VarDecl *Variable = variableNamedBy(Part);
    return Variable &&
           matches<ast::fileStream>(
               Variable->getType().getNonReferenceType()->getAsTagDecl(),
               Context);
  };
  if (anyPart(Value, IsStream))
    return Origin::Stream;
  if (matches<ast::ownMember>(&Value, Context))
    return Origin::Member;
  const Expr *Source = initializerOf(Value);
  if (!Source)
    Source = &Value;
  // A string's `find` gives a position, where zero is no failure.
  return !Value.getType()->isIntegerType() &&
                 matches<ast::lookup>(Source->IgnoreParenCasts(), Context)
             ? Origin::Lookup
             : Origin::Unknown;
}

/// Anyone may write an `operator<<` for a pointer to a class or enum, and a
/// stream has one that drains a `streambuf *`.
static bool printsAsAddress(const Expr &Value) {
  const QualType Target = Value.getType()->getPointeeType();
  return !Target.isNull() && Target->isBuiltinType() &&
         !Target->isDependentType() && !Target->isAnyCharacterType();
}

static bool
anyFunctionNamed(const DeclContext &In, DeclarationName Name,
                 llvm::function_ref<bool(const FunctionDecl &)> Test) {
  return llvm::any_of(In.getPrimaryContext()->lookup(Name),
                      [&](const NamedDecl *Found) {
                        const FunctionDecl *Function =
                            Found->getUnderlyingDecl()->getAsFunction();
                        return Function && !Function->isInvalidDecl() &&
                               Test(*Function);
                      }) ||
         llvm::any_of(In.decls(), [&](const Decl *Member) {
           const auto *Inner = dyn_cast<NamespaceDecl>(Member);
           return Inner && !Inner->isStdNamespace() &&
                  anyFunctionNamed(*Inner, Name, Test);
         });
}

/// A plain check hands its condition to `is_error`, which any build may
/// overload for a library's result.
static bool mayBeStatus(QualType Type, ASTContext &Context) {
  for (QualType Named = Type; const auto *Alias = Named->getAs<TypedefType>();
       Named = Alias->desugar())
    if (!Type->isBooleanType() &&
        matches<ast::foreignStatus>(Alias->getDecl(), Context))
      return true;
  return Type->isEnumeralType() ||
         matches<ast::foreignStatus>(Type->getAsTagDecl(), Context);
}

bool hasErrorTest(const Expr &Value, ASTContext &Context) {
  const QualType Type = Value.getType();
  return !Type.isNull() && !Type->isBooleanType() &&
         anyFunctionNamed(
             *Context.getTranslationUnitDecl(), &Context.Idents.get("is_error"),
             [&](const FunctionDecl &Test) {
               const QualType Taken =
                   Test.getNumParams() == 1
                       ? Test.getParamDecl(0)->getType().getNonReferenceType()
                       : Context.BoolTy;
               const CXXRecordDecl *Base = Taken->getAsCXXRecordDecl();
               const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
               return Context.hasSameUnqualifiedType(Taken, Type) ||
                      (Base && Class && Class->hasDefinition() &&
                       Class->isDerivedFrom(Base));
             });
}

static bool holdsTemporary(const Expr &Value) {
  return anyPart(
      Value, [](const Stmt &Part) { return isa<CXXBindTemporaryExpr>(Part); });
}

static bool leavesErrno(const Expr &Value, const ASTContext &Context) {
  const auto *Call = dyn_cast<CallExpr>(&Value);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  return Callee && !holdsTemporary(Value) &&
         Callee->getDeclContext()->getRedeclContext()->isTranslationUnit() &&
         Context.getSourceManager().isInSystemHeader(Callee->getLocation());
}

ValueFacts factsOf(const Expr &Value, ASTContext &Context,
                   VariesByBuild Varies) {
  ValueFacts Facts;
  llvm::SmallPtrSet<const Decl *, 8> Seen;
  if (isGuessed(Value, Varies, Seen) ||
      takesVaryingType(Value, Context, Varies))
    return Facts;
  Facts.Kind = kindOf(Value, Context);
  if (Facts.Kind == ValueKind::Integer)
    Facts.Width = widthOf(Value.getType(), Context);
  if (llvm::is_contained(
          {ValueKind::Enum, ValueKind::CudaStatus, ValueKind::ForeignStatus},
          Facts.Kind))
    Facts.Width = widthOf(
        cast<EnumDecl>(Value.getType()->getAsTagDecl())->getPromotionType(),
        Context);
  if (Facts.Kind == ValueKind::ScopedEnum ||
      (Facts.Kind == ValueKind::Named && Value.getType()->isEnumeralType()))
    Facts.Width = widthOf(
        cast<EnumDecl>(Value.getType()->getAsTagDecl())->getIntegerType(),
        Context);
  if (sizedSequence(Value, Context)) {
    Facts.Kind = ValueKind::Integer;
    Facts.Width = IntegerWidth::ULong;
  }
  if (!Value.getType().isNull()) {
    Facts.Character = Value.getType()->isCharType();
    Facts.SinglePrecision =
        Context.hasSameUnqualifiedType(Value.getType(), Context.FloatTy);
    Facts.PrintsAsAddress = printsAsAddress(Value);
    Facts.MayBeStatus = mayBeStatus(Value.getType(), Context);
    Facts.Streams =
        matches<ast::streamableCopy>(Value.getType()->getAsTagDecl(), Context);
  }
  Facts.Pure = isPure(Value, Context);
  Facts.LeavesErrno = leavesErrno(Value, Context);
  Facts.Source = originOf(Value, Context);
  Facts.Constant =
      Facts.Kind == ValueKind::StringLiteral ||
      (!Value.isInstantiationDependent() && Value.getType()->isScalarType() &&
       Value.isCXX11ConstantExpr(Context));
  // `make_ddim({1})` is the same every time, though the language calls it no
  // constant.
  Facts.Constant |= Facts.Pure && !anyPart(Value, [](const Stmt &Part) {
                      return isa<CXXThisExpr>(Part) ||
                             (isa<DeclRefExpr>(Part) &&
                              !isa<FunctionDecl, EnumConstantDecl>(
                                  cast<DeclRefExpr>(Part).getDecl())) ||
                             isa<UnaryExprOrTypeTraitExpr>(Part);
                    });
  const VarDecl *Variable = variableNamedBy(Value);
  Facts.Local = Variable && Variable->hasLocalStorage() &&
                !Variable->getType()->isReferenceType();
  Facts.MayLackAddress =
      Variable && Variable->getType().isConstQualified() &&
      Variable->hasInit() && Variable->getInit()->isValueDependent() &&
      (Variable->isStaticDataMember() || Variable->hasLocalStorage());
  if (const Expr *Initializer = initializerOf(Value)) {
    Facts.Initializer = Lexer::getSourceText(
        CharSourceRange::getTokenRange(Initializer->getSourceRange()),
        Context.getSourceManager(), Context.getLangOpts());
  }
  return Facts;
}

bool declaresPlainFunction(StringRef Name, ASTContext &Context) {
  return anyFunctionNamed(*Context.getTranslationUnitDecl(),
                          &Context.Idents.get(Name),
                          [&](const FunctionDecl &Function) {
                            return !llvm::is_contained(
                                {ValueKind::CudaStatus, ValueKind::Unknown},
                                kindOfType(Function.getReturnType(), Context));
                          });
}

bool declaresOnlyVoid(StringRef Name, ASTContext &Context) {
  const auto Declares = [&](bool IsVoid) {
    return anyFunctionNamed(
        *Context.getTranslationUnitDecl(), &Context.Idents.get(Name),
        [&](const FunctionDecl &Function) {
          return Function.getReturnType()->isVoidType() == IsVoid;
        });
  };
  return Declares(true) && !Declares(false);
}

static bool hasOwnPrinter(const Expr &Value, ASTContext &Context) {
  return anyFunctionNamed(
      *Context.getTranslationUnitDecl(),
      Context.DeclarationNames.getCXXOperatorName(OO_LessLess),
      [&](const FunctionDecl &Print) {
        return Print.getNumParams() == 2 &&
               Context.hasSameUnqualifiedType(
                   Print.getParamDecl(1)->getType().getNonReferenceType(),
                   Value.getType());
      });
}

static bool comparesAsConst(const Expr &Comparison) {
  if (const auto *Rewritten = dyn_cast<CXXRewrittenBinaryOperator>(&Comparison);
      Rewritten && BinaryOperator::isEqualityOp(Rewritten->getOperator()))
    return comparesAsConst(*Rewritten->getDecomposedForm().InnerBinOp);
  const auto *Call = dyn_cast<CXXOperatorCallExpr>(&Comparison);
  if (!Call)
    return true;
  const FunctionDecl *Callee = Call->getDirectCallee();
  const auto *Method = dyn_cast_if_present<CXXMethodDecl>(Callee);
  return Callee &&
         llvm::all_of(
             Callee->parameters(),
             [](const ParmVarDecl *Input) {
               return !Input->getType()->isReferenceType() ||
                      Input->getType()->getPointeeType().isConstQualified();
             }) &&
         (!Method || Method->isConst()) &&
         Callee->getReturnType()->isBooleanType();
}

bool isSeparable(const Expr &Comparison, const Expr &Left, const Expr &Right,
                 ASTContext &Context) {
  // A bit-field promotes to int, and its copy keeps the declared type. The copy
  // of an rvalue reference is a move.
  if (Comparison.containsErrors() || Left.refersToBitField() ||
      Right.refersToBitField() || Left.isXValue() || Right.isXValue())
    return false;
  const auto KindOf = [&](const Expr &Side) {
    return sizedSequence(Side, Context) ? ValueKind::Integer
                                        : kindOf(Side, Context);
  };
  const ValueKind LeftKind = KindOf(Left);
  const ValueKind RightKind = KindOf(Right);
  const auto BothIn = [&](std::initializer_list<ValueKind> Kinds) {
    return llvm::is_contained(Kinds, LeftKind) &&
           llvm::is_contained(Kinds, RightKind);
  };
  if (BothIn({ValueKind::Bool, ValueKind::Integer, ValueKind::Floating}))
    return true;
  if (Comparison.isTypeDependent() || !comparesAsConst(Comparison))
    return false;
  if (BothIn({ValueKind::Pointer}) || BothIn({ValueKind::Iterator}))
    return !holdsTemporary(Left) && !holdsTemporary(Right) &&
           (LeftKind == ValueKind::Iterator
                ? !hasOwnPrinter(Left, Context) &&
                      !hasOwnPrinter(Right, Context)
                : printsAsAddress(Left) && printsAsAddress(Right));
  // The hint would run any printer that an enum has, on the very value that is
  // wrong.
  return BothIn({ValueKind::Named, ValueKind::Shape}) &&
         Context.hasSameUnqualifiedType(Left.getType(), Right.getType());
}

} // namespace paddle_tidy
