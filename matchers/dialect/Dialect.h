#ifndef PADDLE_TIDY_MATCHERS_DIALECT_DIALECT_H
#define PADDLE_TIDY_MATCHERS_DIALECT_DIALECT_H

#include "matchers/ast/Parse.h"
#include "matchers/dialect/NamespaceSpeller.h"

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
/// site. Without a parse, or without Paddle's headers, the other calls in
/// the file are the only evidence.
class DialectReader {
public:
  /// Adds to \p File what holds for all of it.
  DialectReader(WrittenFile &File, const Parse *Whole,
                const DialectOptions &Options);

  void addTo(Site &Place);

private:
  const WrittenFile &File;
  const Parse *Whole;
  /// The same, if it tells which names Paddle declares.
  const Parse *Parsed;
  const DialectOptions &Options;
  std::optional<ErrorNamespace> Errors;
  NamespaceSpeller Names;
  bool HasInOut;
  /// The file's own includes define the check macros, once that was asked.
  std::optional<bool> IncludesMacros;
};

} // namespace paddle_tidy

#endif
