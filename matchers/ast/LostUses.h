#ifndef PADDLE_TIDY_MATCHERS_AST_LOSTUSES_H
#define PADDLE_TIDY_MATCHERS_AST_LOSTUSES_H

#include "matchers/ast/Parse.h"
#include "matchers/calls/WrittenFile.h"

namespace clang {
class Expr;
class FunctionDecl;
} // namespace clang

namespace paddle_tidy {

/// The use of a parameter or local of \p Function that the token \p Name is,
/// where an inactive branch or an error has kept it out of the AST. Null unless
/// every build must resolve it so.
const clang::Expr *restoreUse(unsigned Name,
                              const clang::FunctionDecl &Function,
                              const WrittenFile &File, const Parse &Parsed);

} // namespace paddle_tidy

#endif
