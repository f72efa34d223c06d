#ifndef PADDLE_TIDY_CHECKS_ENGINE_FINGERPRINT_H
#define PADDLE_TIDY_CHECKS_ENGINE_FINGERPRINT_H

#include "checks/engine/Finding.h"
#include "checks/engine/Rule.h"

namespace paddle_tidy {

/// A hash of the condition, with which the fingerprints of its findings begin.
std::string conditionHash(const Tokens &Source, const Call &Check);

/// A hash of the message and of the condition without its names, which outlives
/// a renaming. Empty if there is no message.
std::string wordingHash(const Tokens &Source, const Call &Check);

Identity identify(const WrittenFile &File, const Site &Place, StringRef Check,
                  const Fault &Wrong);
Identity identify(const WrittenFile &File, const SlotFault &Undeclared,
                  StringRef Check);

} // namespace paddle_tidy

#endif
