#ifndef PADDLE_TIDY_REWRITERS_EXPECTATION_H
#define PADDLE_TIDY_REWRITERS_EXPECTATION_H

#include "matchers/calls/WrittenFile.h"

namespace paddle_tidy {

/// A sentence that states what the condition asks for, ready for a format.
/// Empty for a call that has no condition. For PD_CHECK it is the start of the
/// macro's own text, which the values must finish.
std::string expectationOf(const WrittenFile &File, const ConditionCall &Check);

/// " in operator mul", if the check belongs to an operator that its message
/// does not name yet.
std::string operatorClause(const WrittenFile &File, const ConditionCall &Check);

} // namespace paddle_tidy

#endif
