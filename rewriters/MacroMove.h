#ifndef PADDLE_TIDY_REWRITERS_MACROMOVE_H
#define PADDLE_TIDY_REWRITERS_MACROMOVE_H

#include "matchers/calls/WrittenFile.h"
#include "rewriters/Fix.h"

namespace paddle_tidy {

/// Moves a plain PADDLE_ENFORCE, or splits `_EQ(a < b, true)`, so that it fires
/// on exactly the same inputs.
Fix moveMacro(const WrittenFile &File, const ConditionCall &Check);

/// Whether that move makes the sides of a comparison the macro's two operands.
bool moveSplitsComparison(const WrittenFile &File, const ConditionCall &Check);

/// Whether that fix must cast the condition to a bool.
bool addsCast(const Fix &Move);

} // namespace paddle_tidy

#endif
