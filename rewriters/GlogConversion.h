#ifndef PADDLE_TIDY_REWRITERS_GLOGCONVERSION_H
#define PADDLE_TIDY_REWRITERS_GLOGCONVERSION_H

#include "matchers/calls/WrittenFile.h"
#include "rewriters/Fix.h"

namespace paddle_tidy {

/// A glog check as a typed check of Paddle's that fires on the same inputs.
Fix convertGlogCheck(const WrittenFile &File, const GlogCall &Check);

} // namespace paddle_tidy

#endif
