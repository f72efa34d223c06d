#ifndef PADDLE_TIDY_MATCHERS_FACTS_VALUEDESCRIBER_H
#define PADDLE_TIDY_MATCHERS_FACTS_VALUEDESCRIBER_H

#include "matchers/facts/ValueFacts.h"
#include "matchers/facts/ValueTracer.h"
#include "matchers/flow/LocalChanges.h"

namespace paddle_tidy {

/// Says what the operands of the checks in one file are to a user.
class ValueDescriber {
public:
  ValueDescriber(const WrittenFile &File, const Parse &Parsed)
      : File(File), Parsed(Parsed), Locals(File, Parsed) {}

  /// Adds the meaning of \p Value, an operand of \p Check, to \p Facts.
  void add(ValueFacts &Facts, const clang::Expr &Value, const Site &Check,
           VariesByBuild Varies);

private:
  const WrittenFile &File;
  const Parse &Parsed;
  LocalChanges Locals;
  /// Whether the tree's DataTypeToString is declared here, once asked for.
  std::optional<bool> NamesDataTypes;
};

} // namespace paddle_tidy

#endif
