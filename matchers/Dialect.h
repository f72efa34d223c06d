#ifndef PADDLE_TIDY_MATCHERS_DIALECT_H
#define PADDLE_TIDY_MATCHERS_DIALECT_H

#include "matchers/Facts.h"

namespace paddle_tidy {

/// What the user's settings say about a project's macros and names.
struct DialectOptions {
  /// Used in place of the namespace that declares the error types.
  std::string ErrorNamespace;
  std::string StatusMacro;
  WrapperMacros Wrappers;
  std::vector<TypeRule> TypeRules;
};

/// Finds which macros and error types exist and how to spell them at each
/// call. Without \p Parsed, or without Paddle's headers, the other calls in
/// the file are the only evidence.
void addDialect(WrittenFile &File, const Parse *Parsed,
                const DialectOptions &Options);

} // namespace paddle_tidy

#endif
