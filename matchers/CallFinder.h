#ifndef PADDLE_TIDY_MATCHERS_CALLFINDER_H
#define PADDLE_TIDY_MATCHERS_CALLFINDER_H

#include "matchers/Call.h"

namespace paddle_tidy {

/// A quick test that spares most files the lexer.
bool mayHold(Construct What, StringRef Text, const WrapperMacros &Wrappers);

/// The calls of a file in every branch, in the order of their first token.
std::vector<Call> findCalls(const Tokens &Source,
                            const Directives &Preprocessing,
                            const WrapperMacros &Wrappers);

} // namespace paddle_tidy

#endif
