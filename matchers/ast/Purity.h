#ifndef PADDLE_TIDY_MATCHERS_AST_PURITY_H
#define PADDLE_TIDY_MATCHERS_AST_PURITY_H

namespace clang {
class ASTContext;
class Expr;
class FunctionDecl;
class Stmt;
} // namespace clang

namespace paddle_tidy {

/// Whether evaluating \p Value a second time acts on nothing. That is proved
/// from lists of what is known to be harmless, and from the bodies of getters:
/// neither `const` nor a name proves it.
bool isPure(const clang::Expr &Value, clang::ASTContext &Context);

/// The same for one node, whatever its operands do.
bool isPureStep(const clang::Stmt &Step, clang::ASTContext &Context);

/// Whether the text of \p Function's body is one short `return`. The program
/// parses no other body that it was not asked for.
bool isWrittenAsGetter(const clang::FunctionDecl &Function);

/// What \p Function returns, if it is such a getter and nothing overrides it.
const clang::Expr *resultOfGetter(const clang::FunctionDecl &Function);

/// The `v` of `v.size()` on a `std::vector<T>`, which has no type yet but can
/// only be a size.
const clang::Expr *sizedSequence(const clang::Expr &Value,
                                 clang::ASTContext &Context);

} // namespace paddle_tidy

#endif
