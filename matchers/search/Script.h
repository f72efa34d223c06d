#ifndef PADDLE_TIDY_MATCHERS_SEARCH_SCRIPT_H
#define PADDLE_TIDY_MATCHERS_SEARCH_SCRIPT_H

#include "matchers/link/Entries.h"
#include "matchers/model/Breach.h"

namespace paddle_tidy::model {

/// The Python that gives \p Given to \p Start.
Reproducer reproducerOf(const Entry &Start, const Input &Given);

/// A script that makes the call, and needs nothing but Paddle. Empty if Python
/// cannot make it.
std::string scriptOf(const Reproducer &Call);

} // namespace paddle_tidy::model

#endif
