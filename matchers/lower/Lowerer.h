#ifndef PADDLE_TIDY_MATCHERS_LOWER_LOWERER_H
#define PADDLE_TIDY_MATCHERS_LOWER_LOWERER_H

#include "matchers/lower/Lowering.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"

namespace paddle_tidy::model {

/// Lowers one definition.
class Lowerer {
public:
  Lowerer(clang::ASTContext &Context, const ParsedTokens &Tokens, Unit &Made)
      : Context(Context), Tokens(Tokens), Made(Made) {}

  /// Adds \p Declared to the unit, and each of its members.
  void define(const clang::Decl &Declared) const;

private:
  // Definitions.cpp
  void defineFunction(const clang::FunctionDecl &Function);
  void defineClass(const clang::CXXRecordDecl &Class);
  void add(Definition::Kind What, const clang::NamedDecl &Declared, Node Code);
  Node function(const clang::FunctionDecl &Function);
  Node generics(const clang::FunctionDecl &Function);
  Node initializer(const clang::CXXCtorInitializer &Written);
  /// The name that other files know \p Declared by. It is noted as a mention.
  Symbol mention(const clang::NamedDecl &Declared);
  bool isForeign(const clang::Decl &Declared) const;

  // Types.cpp
  Node type(clang::QualType Written);
  Node classType(const clang::CXXRecordDecl &Class);
  Node generic(const clang::NamedDecl &Parameter);
  Node scope(const clang::Type *Qualifier);
  void addArguments(Node &To, llvm::ArrayRef<clang::TemplateArgument> List);
  void addArguments(Node &To, llvm::ArrayRef<clang::TemplateArgumentLoc> List);

  // Statements.cpp
  Node statement(const clang::Stmt *Written);
  /// \p Gap, with the variables that its \p Text names.
  Node withNames(Node Gap, llvm::ArrayRef<ParsedTokens::Token> Text) const;
  Node bareStatement(const clang::Stmt &Written);
  void addStatements(Node &To, const clang::CompoundStmt &Block);
  Node loop(const clang::Stmt *First, const clang::Expr *Condition,
            const clang::Expr *Step, const clang::Stmt *Body);
  Node variable(const clang::VarDecl &Declared, const clang::Expr *First);

  // Expressions.cpp
  Node expression(const clang::Expr *Written);
  /// One that may be written in another file, whose lines mean nothing here.
  Node borrowed(const clang::Expr *Written);
  Node bareExpression(const clang::Expr &Written);
  std::optional<Node> literal(const clang::Expr &Written);
  std::optional<Node> folded(const clang::Expr &Written);
  std::optional<Node> operation(const clang::Expr &Written);
  std::optional<Node> construction(const clang::Expr &Written);
  std::optional<Node> name(const clang::Expr &Written);
  Node reference(const clang::DeclRefExpr &Written);
  Node lookup(const clang::UnresolvedLookupExpr &Written);
  Node member(const clang::Expr *Object, bool IsArrow, clang::DeclarationName);
  Node overloaded(const clang::CXXOperatorCallExpr &Written);
  Node unary(clang::UnaryOperatorKind Kind, const clang::Expr *Operand);
  Node binary(clang::BinaryOperatorKind Kind, Node Left, Node Right);
  Node lambda(const clang::LambdaExpr &Written);
  Node launch(const clang::CUDAKernelCallExpr &Written);
  Node recovered(const clang::RecoveryExpr &Written);
  Node firstValue(clang::QualType Of, const clang::Expr *Written);

  template <typename Range> Node withAll(Node To, const Range &Expressions) {
    for (const clang::Expr *Each : Expressions)
      To.Parts.push_back(expression(Each));
    return To;
  }

  template <typename... Nodes> static Node make(Op What, Nodes &&...Parts) {
    Node New;
    New.What = What;
    (New.Parts.push_back(std::forward<Nodes>(Parts)), ...);
    return New;
  }

  template <typename... Nodes>
  static Node named(Op What, Symbol Text, Nodes &&...Parts) {
    Node New = make(What, std::forward<Nodes>(Parts)...);
    New.Text = Text;
    return New;
  }

  /// Gives a spot to \p Lowered, and to each part that has none.
  Node placed(Node Lowered, clang::SourceLocation At,
              clang::SourceRange Whole = {}) const;
  clang::PresumedLoc placeOf(clang::SourceLocation At) const;

  clang::ASTContext &Context;
  const ParsedTokens &Tokens;
  Unit &Made;
  llvm::DenseMap<const clang::Decl *, unsigned> Slots;
  std::vector<Mention> Mentions;
};

} // namespace paddle_tidy::model

#endif
