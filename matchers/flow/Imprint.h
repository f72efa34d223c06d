#ifndef PADDLE_TIDY_MATCHERS_FLOW_IMPRINT_H
#define PADDLE_TIDY_MATCHERS_FLOW_IMPRINT_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include <cstdint>

namespace clang {
class Decl;
class Stmt;
} // namespace clang

namespace paddle_tidy {

/// A hash of the names and integers in some code. Expressions that are the same
/// have the same one, so it finds a value's other mentions without a search.
using Imprint = uint32_t;

/// That of a mention of \p Named.
Imprint imprintOf(const clang::Decl &Named);
/// \p OnPart is told those of \p Code and all its parts, but not again for a
/// node that only wraps another.
Imprint imprintOf(const clang::Stmt &Code,
                  llvm::function_ref<void(Imprint)> OnPart = nullptr);

} // namespace paddle_tidy

#endif
