#ifndef PADDLE_TIDY_MATCHERS_FACTS_VALUEFACTS_H
#define PADDLE_TIDY_MATCHERS_FACTS_VALUEFACTS_H

#include "matchers/syntax/Term.h"

namespace clang {
class ASTContext;
class Decl;
class Expr;
class QualType;
} // namespace clang

namespace paddle_tidy {

/// Says whether another build configuration may declare this otherwise.
using VariesByBuild = llvm::function_ref<bool(const clang::Decl &)>;

/// The facts about \p Value, as it is spelled: without implicit conversions.
ValueFacts factsOf(const clang::Expr &Value, clang::ASTContext &Context,
                   VariesByBuild Varies);

ValueKind kindOfType(clang::QualType Type, clang::ASTContext &Context);

/// Whether the tree overloads `is_error` for the type of \p Value.
bool hasErrorTest(const clang::Expr &Value, clang::ASTContext &Context);

/// Whether some namespace declares a function \p Name that returns no status.
bool declaresPlainFunction(StringRef Name, clang::ASTContext &Context);

/// Whether the functions \p Name that are declared, and there are some, return
/// nothing.
bool declaresOnlyVoid(StringRef Name, clang::ASTContext &Context);

/// Whether the comparison macros, which copy \p Left and \p Right and compare
/// the copies as const, give what \p Comparison gives.
bool isSeparable(const clang::Expr &Comparison, const clang::Expr &Left,
                 const clang::Expr &Right, clang::ASTContext &Context);

} // namespace paddle_tidy

#endif
