#ifndef PADDLE_TIDY_REWRITERS_STREAMREPAIR_H
#define PADDLE_TIDY_REWRITERS_STREAMREPAIR_H

#include "matchers/calls/Call.h"
#include "rewriters/Fix.h"

namespace paddle_tidy {

/// Puts each value of a streamed message where its placeholder stands. No
/// argument is dropped or added.
Fix fillStreamedPlaceholders(const Tokens &Source, const StreamCall &Check);

} // namespace paddle_tidy

#endif
