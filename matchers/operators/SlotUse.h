#ifndef PADDLE_TIDY_MATCHERS_OPERATORS_SLOTUSE_H
#define PADDLE_TIDY_MATCHERS_OPERATORS_SLOTUSE_H

#include "matchers/operators/SlotSummary.h"
#include "matchers/syntax/Outline.h"

namespace paddle_tidy {

/// The slots that the call named at \p Callee reads from its own operator, by
/// constant names. \p Function is the function around it.
std::vector<SlotMention> slotsUsedAt(const Tokens &Source, unsigned Callee,
                                     const Scope &Function);

/// The arguments of the call named at \p Callee, after any template arguments.
std::vector<Span> argumentsAt(const Tokens &Source, unsigned Callee);

} // namespace paddle_tidy

#endif
