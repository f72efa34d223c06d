#ifndef PADDLE_TIDY_MATCHERS_FLOW_REACH_H
#define PADDLE_TIDY_MATCHERS_FLOW_REACH_H

#include "matchers/flow/FlowGraph.h"

namespace paddle_tidy {

/// The statement of a block that cannot run to its end without evaluating \p
/// Use. Null if \p Use is conditional within it, or stands in a macro other
/// than the condition of a check.
const clang::Stmt *statementReaching(const FlowGraph &Flow,
                                     const clang::Stmt &Use);

/// \p First and the statements that follow it in its block, up to the first one
/// that may jump past the rest. An exception does not count. None starts after
/// the offset \p Last.
std::vector<const clang::Stmt *> statementsFrom(const FlowGraph &Flow,
                                                const clang::Stmt &First,
                                                unsigned Last = ~0U);

/// The nodes that are evaluated whenever \p First is, in it or after it.
std::vector<const clang::Stmt *> nodesSureAfter(const FlowGraph &Flow,
                                                const clang::Stmt &First);

/// The variables that \p Code declares or may change.
std::vector<const clang::ValueDecl *> variablesSetBy(const FlowGraph &Flow,
                                                     const clang::Stmt &Code);

/// Whether \p Test holds for \p Whole or for any node in it.
bool holdsPart(const clang::Stmt &Whole,
               llvm::function_ref<bool(const clang::Stmt &)> Test);

} // namespace paddle_tidy

#endif
