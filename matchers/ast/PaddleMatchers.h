#ifndef PADDLE_TIDY_MATCHERS_AST_PADDLEMATCHERS_H
#define PADDLE_TIDY_MATCHERS_AST_PADDLEMATCHERS_H

#include "clang/ASTMatchers/ASTMatchers.h"
#include "llvm/ADT/StringExtras.h"

/// AST matchers in Paddle's words. This header is slow to compile: include it
/// from source files only.
namespace paddle_tidy::ast {

using namespace clang;
using namespace clang::ast_matchers;

/// Declared by Paddle, in its namespaces and its headers. Anyone may give a
/// class of their own one of its names.
inline bool isPaddles(const Decl &Declared) {
  StringRef Outermost;
  for (const DeclContext *In = Declared.getDeclContext(); In;
       In = In->getParent())
    if (const auto *Namespace = dyn_cast<NamespaceDecl>(In))
      Outermost = Namespace->getName();
  const SourceManager &Sources = Declared.getASTContext().getSourceManager();
  const StringRef Path = Sources.getFilename(
      Sources.getExpansionLoc(Declared.getCanonicalDecl()->getLocation()));
  return llvm::is_contained(
             {"paddle", "phi", "pten", "common", "pir", "symbol", "at", "c10"},
             Outermost) &&
         Path.contains("paddle/") && Path.ends_with(".h");
}

AST_MATCHER(Decl, isInPaddle) { return isPaddles(Node); }

/// The name ends in `Status`, `Error` or `Result`, with or without `_t` or `_`.
AST_MATCHER(NamedDecl, isNamedLikeStatus) {
  const std::string Lower = StringRef(Node.getNameAsString()).lower();
  StringRef Name = Lower;
  Name.consume_back("_t");
  Name.consume_back("_");
  return Name.ends_with("status") || Name.ends_with("error") ||
         Name.ends_with("result");
}

/// The `operator<<` for \p Type that argument-dependent lookup finds, if any.
inline const FunctionDecl *streamOperatorOf(const TagDecl &Type) {
  const auto Operators =
      Type.getDeclContext()->getEnclosingNamespaceContext()->lookup(
          Type.getASTContext().DeclarationNames.getCXXOperatorName(
              OO_LessLess));
  for (const NamedDecl *Found : Operators) {
    const auto *Print = dyn_cast<FunctionDecl>(Found);
    if (!Print || Print->getNumParams() != 2)
      continue;
    const QualType Input = Print->getParamDecl(1)->getType();
    const QualType Printed = Input.getNonReferenceType();
    if (declaresSameEntity(Printed->getAsTagDecl(), &Type) &&
        (Printed.isConstQualified() || !Input->isReferenceType()))
      return Print;
  }
  return nullptr;
}

AST_MATCHER(TagDecl, hasStreamOperator) { return streamOperatorOf(Node); }

/// An `operator<<` for the type stands beside it, so that every file that has
/// the type can print it.
AST_MATCHER(TagDecl, bringsStreamOperator) {
  const SourceManager &Sources = Finder->getASTContext().getSourceManager();
  const auto FileOf = [&](const Decl *Declared) {
    return Sources.getFileID(Sources.getExpansionLoc(Declared->getLocation()));
  };
  const FunctionDecl *Print = streamOperatorOf(Node);
  return Print && Node.getDefinition() &&
         FileOf(Print->getFirstDecl()) == FileOf(Node.getDefinition());
}

AST_MATCHER(TagDecl, isCopyable) {
  const auto *Class = dyn_cast_if_present<CXXRecordDecl>(Node.getDefinition());
  if (!Class)
    return Node.isEnum();
  return !Class->isAbstract() && !Class->isInvalidDecl() &&
         (Class->hasSimpleCopyConstructor() ||
          llvm::any_of(Class->ctors(), [](const CXXConstructorDecl *Copy) {
            return Copy->isCopyConstructor() && !Copy->isDeleted() &&
                   !Copy->isExplicit() && Copy->getAccess() == AS_public;
          }));
}

/// A virtual method makes its text, which a sliced copy would get wrong.
AST_MATCHER(TagDecl, printsVirtually) {
  const auto *Class = dyn_cast_if_present<CXXRecordDecl>(Node.getDefinition());
  return Class &&
         llvm::any_of(Class->methods(), [](const CXXMethodDecl *Method) {
           const std::string Signature =
               Method->getType().getCanonicalType().getAsString();
           return Method->isVirtual() &&
                  (StringRef(Signature).contains("ostream") ||
                   StringRef(Signature).starts_with("const char") ||
                   StringRef(Signature).split('(').first.contains(
                       "basic_string"));
         });
}

/// What `errors::InvalidArgument(...)` returns.
inline DeclarationMatcher typedError() {
  return cxxRecordDecl(hasName("ErrorSummary"));
}

/// A tensor's shape.
inline DeclarationMatcher shape() {
  return tagDecl(hasName("DDim"), isInPaddle(), bringsStreamOperator());
}

/// The error types take their arguments by value, and print them elsewhere.
inline DeclarationMatcher streamableCopy() {
  return tagDecl(hasStreamOperator(), isCopyable(), unless(printsVirtually()));
}

/// A place, layout or data type that prints as its name, or a short float or
/// PyTorch's list of sizes, which print as plainly.
inline DeclarationMatcher printedByName() {
  return tagDecl(
      isInPaddle(),
      anyOf(tagDecl(hasAnyName("Place", "DataLayout", "DataType", "Backend",
                               "ScalarType", "float16", "bfloat16"),
                    bringsStreamOperator()),
            classTemplateSpecializationDecl(
                hasName("::c10::ArrayRef"),
                hasTemplateArgument(0, refersToType(isInteger())))));
}

inline DeclarationMatcher stdString() {
  return classTemplateSpecializationDecl(
      hasName("::std::basic_string"),
      hasTemplateArgument(0, refersToType(asString("char"))));
}

inline DeclarationMatcher smartPointer() {
  return namedDecl(hasAnyName("::std::unique_ptr", "::std::shared_ptr"));
}

inline DeclarationMatcher fileStream() {
  return namedDecl(hasAnyName("::std::basic_ifstream", "::std::basic_ofstream",
                              "::std::basic_fstream"));
}

/// A container whose subscript only reads, unlike a map's.
inline DeclarationMatcher sequence() {
  return namedDecl(
      anyOf(hasAnyName("::std::vector", "::std::array", "::std::deque",
                       "::std::basic_string"),
            allOf(hasAnyName("DDim", "Dim", "Array", "Vector", "CPUVector",
                             "MixVector", "InlinedVector", "small_vector"),
                  isInPaddle())));
}

/// A result that the status macro understands in every era.
inline DeclarationMatcher cudaStatus() {
  return namedDecl(hasAnyName("cudaError", "cudaError_t", "cudnnStatus_t",
                              "cublasStatus_t", "curandStatus",
                              "curandStatus_t", "ncclResult_t"));
}

/// A result of some other library.
inline DeclarationMatcher foreignStatus() {
  return namedDecl(anyOf(isNamedLikeStatus(), hasName("cudaError_enum")));
}

/// A search by name or key, whose failure means that something is not there.
inline StatementMatcher lookup() {
  return callExpr(callee(functionDecl(
      anyOf(matchesName("::[Ff]ind[A-Za-z]*$"),
            hasAnyName("InputVar", "OutputVar", "GetBlob", "GetNullable")))));
}

/// A call as written. In a template, or after an error, its callee may be no
/// more than a name.
struct WrittenCall {
  explicit WrittenCall(const Stmt &Node) {
    if (isa<CallExpr, RecoveryExpr>(Node) && !isa<CXXOperatorCallExpr>(Node))
      for (const Stmt *Part : Node.children())
        if (!isa<CXXDefaultArgExpr>(Part))
          Arguments.push_back(cast<Expr>(Part)->IgnoreUnlessSpelledInSource());
    if (Arguments.empty())
      return;
    Callee = Arguments.front();
    Arguments.erase(Arguments.begin());
    DeclarationName Called;
    if (const auto *Member = dyn_cast<MemberExpr>(Callee))
      Called = Member->getMemberDecl()->getDeclName();
    else if (const auto *Dependent =
                 dyn_cast<CXXDependentScopeMemberExpr>(Callee))
      Called = Dependent->getMember();
    else if (const auto *Overloads = dyn_cast<OverloadExpr>(Callee))
      Called = Overloads->getName();
    else if (const auto *Function = dyn_cast<DeclRefExpr>(Callee))
      Called = Function->getDecl()->getDeclName();
    if (const IdentifierInfo *Word = Called.getAsIdentifierInfo())
      Name = Word->getName();
  }

  /// Empty if the node is no call of a named function.
  StringRef Name;
  const Expr *Callee = nullptr;
  llvm::SmallVector<const Expr *, 4> Arguments;
};

/// A call of a function or method with one of these names, resolved or not.
AST_MATCHER_P(Expr, callsAnyOf, llvm::ArrayRef<StringRef>, Names) {
  return llvm::is_contained(Names, WrittenCall(Node).Name);
}

/// `*pointer` or `pointer->member`, in a template too.
inline StatementMatcher
dereferenceOf(const ast_matchers::internal::Matcher<Expr> &Pointer) {
  return expr(anyOf(
      memberExpr(isArrow(), hasObjectExpression(Pointer)),
      cxxDependentScopeMemberExpr(isArrow(), hasObjectExpression(Pointer)),
      unresolvedMemberExpr(isArrow(), hasObjectExpression(Pointer)),
      unaryOperator(hasOperatorName("*"), hasUnaryOperand(Pointer)),
      cxxOperatorCallExpr(hasOperatorName("*"), hasUnaryOperand(Pointer))));
}

/// `/` or `%` on integers, or their assignments.
inline StatementMatcher
divisionBy(const ast_matchers::internal::Matcher<Expr> &Divisor) {
  return binaryOperator(hasAnyOperatorName("/", "%", "/=", "%="),
                        hasLHS(hasType(isInteger())), hasType(isInteger()),
                        hasRHS(expr(hasType(isInteger()), Divisor)));
}

/// `list[index]`, which binds both by those names.
inline StatementMatcher subscript() {
  return cxxOperatorCallExpr(
      hasOverloadedOperatorName("[]"),
      hasArgument(0, expr(hasType(qualType(hasUnqualifiedDesugaredType(
                              recordType(hasDeclaration(sequence()))))))
                         .bind("list")),
      hasArgument(1, expr().bind("index")));
}

/// The value of a constant, if it is a whole number.
inline std::optional<int64_t> constantOf(const Expr *Value,
                                         const ASTContext &Context) {
  Expr::EvalResult Result;
  return Value && !Value->isValueDependent() && !Value->getType().isNull() &&
                 Value->EvaluateAsInt(Result, Context)
             ? Result.Val.getInt().tryExtValue()
             : std::nullopt;
}

/// A data member of the object whose method this is.
inline StatementMatcher ownMember() {
  return memberExpr(member(fieldDecl()),
                    hasObjectExpression(ignoringImpCasts(cxxThisExpr())));
}

} // namespace paddle_tidy::ast

#endif
