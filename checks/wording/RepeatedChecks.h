#ifndef PADDLE_TIDY_CHECKS_WORDING_REPEATEDCHECKS_H
#define PADDLE_TIDY_CHECKS_WORDING_REPEATEDCHECKS_H

#include "checks/engine/Rule.h"

namespace paddle_tidy {

/// The fault of a check that has the condition of one just before it, where
/// another variable was meant. \p Said are the words of its message.
std::optional<Fault> repeatIn(const WrittenFile &File, const CheckCall &Check,
                              llvm::ArrayRef<std::string> Said);

} // namespace paddle_tidy

#endif
