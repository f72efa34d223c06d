#ifndef PADDLE_TIDY_MATCHERS_CALLS_THROWCONTEXT_H
#define PADDLE_TIDY_MATCHERS_CALLS_THROWCONTEXT_H

#include "matchers/calls/WrittenFile.h"

namespace paddle_tidy {

inline constexpr llvm::StringLiteral InDestructor =
    "an exception must not leave a destructor";

/// Why an exception from \p Place would not reach the caller as an error, or
/// nothing. Only this file's text is consulted. \p HasMacro says that it would
/// come from a macro that the file uses already.
StringRef whyCannotThrow(const WrittenFile &File, const Site &Place,
                         bool HasMacro = false);

/// Whether a destructor or the like in this file, or a noexcept method in its
/// class's header, may lead to \p Place. Functions are matched by name.
bool isCalledWhereNothingThrows(const WrittenFile &File, const Site &Place);

} // namespace paddle_tidy

#endif
