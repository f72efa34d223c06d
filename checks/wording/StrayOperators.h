#ifndef PADDLE_TIDY_CHECKS_WORDING_STRAYOPERATORS_H
#define PADDLE_TIDY_CHECKS_WORDING_STRAYOPERATORS_H

#include "checks/engine/Rule.h"

namespace paddle_tidy {

/// The fault of a message that names another operator than the one which runs
/// it, as "AdamOp" in LambInferMeta does.
std::optional<Fault> strayOperator(const WrittenFile &File,
                                   const Call &Written);

} // namespace paddle_tidy

#endif
