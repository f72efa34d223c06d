#ifndef PADDLE_TIDY_REWRITERS_ERRORTYPE_H
#define PADDLE_TIDY_REWRITERS_ERRORTYPE_H

#include "matchers/calls/WrittenFile.h"

namespace paddle_tidy {

inline constexpr llvm::StringLiteral NoErrorNamespace =
    "the namespace of the error types was not found; set the option "
    "ErrorNamespace";

struct ErrorType {
  StringRef Name;
  /// Completes "<Name>, because ...".
  StringRef Reason;
};

/// The type for an untyped check, among those that the checkout has.
ErrorType chooseErrorType(const WrittenFile &File, const ConditionCall &Check);

} // namespace paddle_tidy

#endif
