#ifndef PADDLE_TIDY_CHECKS_ENGINE_REMEDYFIX_H
#define PADDLE_TIDY_CHECKS_ENGINE_REMEDYFIX_H

#include "checks/engine/CodeContext.h"

namespace paddle_tidy {

/// Writes the guard that the model has tried into \p Stage, the InferMeta or
/// the kernel that it is for, at the place where a person would put it.
Fix applyRemedy(CodeContext &Stage, const model::Remedy &Guard);

} // namespace paddle_tidy

#endif
