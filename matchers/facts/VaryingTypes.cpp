#include "matchers/facts/VaryingTypes.h"
#include "matchers/ast/Observers.h"
#include "matchers/syntax/Names.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/TypeLoc.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;

namespace paddle_tidy {

static const Type *bareType(QualType Written) {
  return Written.getNonReferenceType().getCanonicalType().getTypePtr();
}

namespace {
class TypeCollector {
public:
  TypeCollector(const ASTContext &Context, VariesByBuild Varies)
      : Context(Context), Varies(Varies) {}

  void add(const Stmt &Part) {
    if (const auto *Use = dyn_cast<DeclRefExpr>(&Part))
      add(*Use->getDecl(), Use->template_arguments());
    if (const auto *Member = dyn_cast<MemberExpr>(&Part)) {
      add(*Member->getMemberDecl(), Member->template_arguments());
      const QualType Object = Member->getBase()->IgnoreImpCasts()->getType();
      addBases(Member->isArrow() ? Object->getPointeeCXXRecordDecl()
                                 : Object->getAsCXXRecordDecl());
    }
    if (const auto *Cast = dyn_cast<ExplicitCastExpr>(&Part))
      addSpelled(Cast->getTypeInfoAsWritten());
    if (const auto *Made = dyn_cast<CXXTemporaryObjectExpr>(&Part))
      addSpelled(Made->getTypeSourceInfo());
    if (const auto *Zero = dyn_cast<CXXScalarValueInitExpr>(&Part))
      addSpelled(Zero->getTypeSourceInfo());
    if (const auto *Typed = dyn_cast<Expr>(&Part);
        Typed && !Typed->getType().isNull())
      Used.insert(bareType(Typed->getType()));
    for (const Stmt *Inner : Part.children())
      if (Inner)
        add(*Inner);
  }

  /// Paddle's `Vector` has a class for each build, and both are known.
  bool found() const {
    return llvm::any_of(Varying, [&](const Type *Each) {
      return Used.contains(Each) &&
             !(Each->isRecordType() && isPaddleSequence(*Each));
    });
  }

private:
  static bool isPaddleSequence(const Type &Class) {
    return llvm::is_contained({"Vector", "CPUVector"},
                              Class.getAsRecordDecl()->getName()) &&
           isPlainValue(QualType(&Class, 0));
  }

  /// A type that the expression spells itself, as `Key(n)` does.
  void addSpelled(const TypeSourceInfo *Spelled) {
    if (Spelled)
      add(Spelled->getTypeLoc(), Context.getTranslationUnitDecl());
  }

  void addBases(const CXXRecordDecl *Class) {
    if (!Class || !Class->hasDefinition() || !Seen.insert(Class).second)
      return;
    for (const CXXBaseSpecifier &Base : Class->bases()) {
      add(Base.getTypeSourceInfo()->getTypeLoc(), *Class);
      addBases(Base.getType()->getAsCXXRecordDecl());
    }
  }

  /// Whether the macro that spells \p Written follows an #if in its file.
  static bool mayBeRedefined(TypeLoc Written, const Decl &Owner) {
    const SourceManager &Sources = Owner.getASTContext().getSourceManager();
    const auto [File, Offset] =
        Sources.getDecomposedSpellingLoc(Written.getBeginLoc());
    // As an argument of the check, it is still as the author wrote it.
    return Sources.getTopMacroCallerLoc(Written.getBeginLoc()).isMacroID() &&
           Sources.getBufferData(File).take_front(Offset).contains("#if");
  }

  /// Whether \p Argument may be another constant in another build.
  static bool isComputed(const TemplateArgumentLoc &Argument,
                         const Decl &Owner) {
    if (Argument.getArgument().getKind() != TemplateArgument::Expression)
      return false;
    const Expr *Value = Argument.getSourceExpression()->IgnoreImplicit();
    return !isa<IntegerLiteral, CXXBoolLiteralExpr>(Value) ||
           Owner.getASTContext()
               .getSourceManager()
               .getTopMacroCallerLoc(Value->getBeginLoc())
               .isMacroID();
  }

  /// Chosen by an expression or by a template, whose own variants are not
  /// followed.
  static bool isComputed(TypeLoc Written, const Decl &Owner) {
    const auto IsLibrarys = [&](const Decl &Declared) {
      return Owner.getASTContext().getSourceManager().isInSystemHeader(
          Declared.getLocation());
    };
    if (const auto Instance = Written.getAs<TemplateSpecializationTypeLoc>()) {
      const TemplateDecl *Named =
          Instance.getTypePtr()->getTemplateName().getAsTemplateDecl();
      // The size of a container does not choose the type of its elements.
      if (Named && (IsLibrarys(*Named) ||
                    lists("Array Dim small_vector", Named->getName())))
        return isa<TypeAliasTemplateDecl>(Named) &&
               Named->getName().ends_with("_t");
      return llvm::any_of(llvm::seq(Instance.getNumArgs()), [&](unsigned I) {
        return isComputed(Instance.getArgLoc(I), Owner);
      });
    }
    const auto *Alias = Written.getType()->getAs<TypedefType>();
    const DeclContext *Trait =
        Alias ? Alias->getDecl()->getDeclContext() : nullptr;
    // A container's size_type is the same for all its arguments.
    return Written.getAs<DecltypeTypeLoc>() ||
           (isa_and_present<ClassTemplateSpecializationDecl>(Trait) &&
            !isa_and_present<ClassTemplateSpecializationDecl>(
                Owner.getDeclContext()) &&
            (!IsLibrarys(*Alias->getDecl()) ||
             Alias->getDecl()->getName() == "type"));
  }

  void add(const Decl &Named, llvm::ArrayRef<TemplateArgumentLoc> Arguments) {
    const auto *Function = dyn_cast<FunctionDecl>(&Named);
    for (const TemplateArgumentLoc &Argument : Arguments) {
      add(Argument);
      if (Function && isComputed(Argument, Named))
        Varying.insert(bareType(Function->getReturnType()));
    }
    const auto *Declared = dyn_cast<DeclaratorDecl>(&Named);
    if (!Declared || !Declared->getTypeSourceInfo() ||
        !Seen.insert(Declared).second)
      return;
    add(Declared->getTypeSourceInfo()->getTypeLoc(), *Declared);
    if (const auto *Variable = dyn_cast<VarDecl>(Declared);
        Variable && Variable->getInit() &&
        Variable->getType()->getContainedAutoType())
      add(*Variable->getInit());
  }

  void add(const TemplateArgumentLoc &Argument, const Decl *Owner = nullptr) {
    if (Argument.getArgument().getKind() == TemplateArgument::Type &&
        Argument.getTypeSourceInfo())
      add(Argument.getTypeSourceInfo()->getTypeLoc(), Owner);
  }

  void add(TypeLoc Written, const Decl &Owner) {
    if (!Owner.getASTContext().getSourceManager().isInSystemHeader(
            Owner.getLocation()))
      add(Written, &Owner);
  }

  /// \p Owner is the declaration that spells the type, if any.
  void add(TypeLoc Written, const Decl *Owner) {
    for (; Written; Written = Written.getNextTypeLoc()) {
      const auto *Alias = Written.getType()->getAs<TypedefType>();
      const Decl *Named = Alias ? static_cast<const Decl *>(Alias->getDecl())
                                : Written.getType()->getAsTagDecl();
      const bool IsMacro = Owner && Owner->getLocation().isFileID() &&
                           !Written.getNextTypeLoc() &&
                           Written.getBeginLoc().isMacroID() &&
                           mayBeRedefined(Written, *Owner);
      if (IsMacro || (Owner && isComputed(Written, *Owner)) ||
          (Named && Varies(*Named)))
        Varying.insert(bareType(Written.getType()));
      if (Alias && Seen.insert(Named).second &&
          Alias->getDecl()->getTypeSourceInfo())
        add(Alias->getDecl()->getTypeSourceInfo()->getTypeLoc(), *Named);
      if (const auto Instance = Written.getAs<TemplateSpecializationTypeLoc>())
        for (unsigned I = 0; I < Instance.getNumArgs(); ++I)
          add(Instance.getArgLoc(I), Owner);
    }
  }

  const ASTContext &Context;
  VariesByBuild Varies;
  llvm::SmallPtrSet<const Decl *, 16> Seen;
  llvm::SmallPtrSet<const Type *, 4> Varying;
  llvm::SmallPtrSet<const Type *, 16> Used;
};
} // namespace

bool takesVaryingType(const Expr &Value, const ASTContext &Context,
                      VariesByBuild Varies) {
  TypeCollector Types(Context, Varies);
  Types.add(Value);
  return Types.found();
}

} // namespace paddle_tidy
