#ifndef PADDLE_TIDY_CHECKS_WORDING_STATUSLABELS_H
#define PADDLE_TIDY_CHECKS_WORDING_STATUSLABELS_H

#include "checks/engine/Rule.h"

namespace paddle_tidy {

/// The fault of a status macro whose label names another call than the one that
/// gave the status.
std::optional<Fault> wrongLabelIn(const WrittenFile &File,
                                  const SelfReportingCall &Check);

} // namespace paddle_tidy

#endif
