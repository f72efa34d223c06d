#ifndef PADDLE_TIDY_MATCHERS_FACTS_VARYINGTYPES_H
#define PADDLE_TIDY_MATCHERS_FACTS_VARYINGTYPES_H

#include "matchers/facts/ValueFacts.h"

namespace paddle_tidy {

/// Whether a part of \p Value has a type that another build chooses otherwise,
/// and that reached it through a template or a macro: `keys[0]` has no sign of
/// the `Key` in `vector<Key> keys`.
bool takesVaryingType(const clang::Expr &Value,
                      const clang::ASTContext &Context, VariesByBuild Varies);

} // namespace paddle_tidy

#endif
