#ifndef PADDLE_TIDY_REWRITERS_FORMATREPAIR_H
#define PADDLE_TIDY_REWRITERS_FORMATREPAIR_H

#include "matchers/FormatFault.h"
#include "rewriters/Proposal.h"

namespace paddle_tidy {

/// Mends a format where its author's intent is plain. No argument is ever
/// dropped or added: that could leave a variable unused, or evaluate more.
Proposal repairFormat(const Tokens &Source, const Call &Site,
                      FormatFault Fault);

} // namespace paddle_tidy

#endif
