#ifndef PADDLE_TIDY_MATCHERS_CALLS_CALLFINDER_H
#define PADDLE_TIDY_MATCHERS_CALLS_CALLFINDER_H

#include "matchers/calls/Call.h"

namespace paddle_tidy {

/// A quick test that spares most files the lexer.
bool mayHold(Construct What, StringRef Text, const WrapperMacros &Wrappers);

/// The calls of a file in every branch, in the order of their first token.
std::vector<std::unique_ptr<Call>> findCalls(const Tokens &Source,
                                             const Directives &Preprocessing,
                                             const WrapperMacros &Wrappers);

} // namespace paddle_tidy

#endif
