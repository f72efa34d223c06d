#ifndef PADDLE_TIDY_CHECKS_ENGINE_FINGERPRINT_H
#define PADDLE_TIDY_CHECKS_ENGINE_FINGERPRINT_H

#include "checks/engine/Finding.h"
#include "checks/engine/Rule.h"

namespace paddle_tidy {

Identity identify(const WrittenFile &File, const Site &Place, StringRef Check,
                  const Fault &Wrong);
Identity identify(const SlotFault &Undeclared, StringRef Check);
/// Of a comment, by the \p Name of a check that it lists.
Identity identify(StringRef Name, StringRef Check);

} // namespace paddle_tidy

#endif
