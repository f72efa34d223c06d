#ifndef PADDLE_TIDY_MATCHERS_FACTS_SLOTACCESS_H
#define PADDLE_TIDY_MATCHERS_FACTS_SLOTACCESS_H

#include "matchers/facts/ValueTracer.h"

namespace clang {
class ParmVarDecl;
class QualType;
} // namespace clang

namespace paddle_tidy {

inline constexpr llvm::StringLiteral NumberOfVariables =
    "the number of variables in ";

/// The input, output or attribute that \p Access reads by a constant name.
TracedValue slotReadBy(const clang::CallExpr &Access);

/// The one that \p Parameter stands for, if it belongs to a phi kernel, an
/// InferMeta function or an attribute's checker around \p Check.
TracedValue slotOfParameter(const clang::ParmVarDecl &Parameter,
                            const Site &Check, const WrittenFile &File);

/// One of Paddle's tensor classes, or a pointer to one.
bool isTensor(const clang::QualType &Type);

} // namespace paddle_tidy

#endif
