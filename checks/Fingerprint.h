#ifndef PADDLE_TIDY_CHECKS_FINGERPRINT_H
#define PADDLE_TIDY_CHECKS_FINGERPRINT_H

#include "checks/Finding.h"
#include "checks/Rule.h"

namespace paddle_tidy {

/// A hash of the condition, with which the fingerprints of its findings begin.
std::string conditionHash(const Tokens &Source, const Call &Check);

/// A hash of the message and of the condition without its names, which outlives
/// a renaming. Empty if there is no message.
std::string wordingHash(const Tokens &Source, const Call &Check);

/// Fills in what tells \p Found from other findings, in any version of the
/// tree.
void identify(Finding &Found, const WrittenFile &File, const Call &Check,
              const Fault &Wrong);

} // namespace paddle_tidy

#endif
