#ifndef PADDLE_TIDY_MATCHERS_DIALECT_WRAPPERS_H
#define PADDLE_TIDY_MATCHERS_DIALECT_WRAPPERS_H

#include "matchers/ast/Parse.h"

namespace paddle_tidy {

/// Whether the macro \p Name may take the arguments of \p Kind, as the settings
/// say. It does not if its definition is in sight and does anything else with
/// the message.
bool mayWrap(StringRef Name, Macro Kind, const Parse *Parsed);

/// Whether the definition of \p Name is in sight, and hands its message to
/// something that reads a format.
bool takesFormat(StringRef Name, const Parse *Parsed);

/// Whether \p Name may stream any number of arguments, as PD_CHECK does.
bool mayStream(StringRef Name, const Parse *Parsed);

} // namespace paddle_tidy

#endif
