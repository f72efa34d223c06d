#ifndef PADDLE_TIDY_MATCHERS_AST_OBSERVERS_H
#define PADDLE_TIDY_MATCHERS_AST_OBSERVERS_H

namespace clang {
class FunctionDecl;
class QualType;
} // namespace clang

namespace paddle_tidy {

/// Whether \p Function, of the standard library or of Paddle, is known to
/// compute a value and do nothing else.
bool isKnownObserver(const clang::FunctionDecl &Function);

/// Whether making, copying or comparing a \p Type runs no code but the
/// library's or Paddle's.
bool isPlainValue(clang::QualType Type);

} // namespace paddle_tidy

#endif
