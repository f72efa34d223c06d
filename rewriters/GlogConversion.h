#ifndef PADDLE_TIDY_REWRITERS_GLOGCONVERSION_H
#define PADDLE_TIDY_REWRITERS_GLOGCONVERSION_H

#include "matchers/WrittenFile.h"
#include "rewriters/Proposal.h"

namespace paddle_tidy {

/// A glog check as a typed check of Paddle's that fires on the same inputs.
Proposal convertGlogCheck(const WrittenFile &File, const Call &Check);

} // namespace paddle_tidy

#endif
