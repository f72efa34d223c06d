#ifndef PADDLE_TIDY_MATCHERS_OPERATORS_OPERATORNAME_H
#define PADDLE_TIDY_MATCHERS_OPERATORS_OPERATORNAME_H

#include "matchers/calls/WrittenFile.h"

namespace paddle_tidy {

/// The operator that a call belongs to: the type that its class is registered
/// as in this file, or else the class's name without "Op". Empty outside a
/// class.
std::string enclosingOperator(const WrittenFile &File, const Site &Check);

/// How a message may refer to the operator around a call.
struct OperatorLabel {
  /// "operator mul" or "pass fuse_pass" where that is certain, or else the name
  /// of the class or function. Empty outside the operators, kernels and passes.
  std::string Text;
  /// The part of it that an author would have written.
  std::string Stem;
};

OperatorLabel operatorLabelOf(const WrittenFile &File, const Call &Check);

/// The letters and digits of \p Text, in lower case.
std::string squeezeName(StringRef Text);

} // namespace paddle_tidy

#endif
