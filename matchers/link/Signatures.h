#ifndef PADDLE_TIDY_MATCHERS_LINK_SIGNATURES_H
#define PADDLE_TIDY_MATCHERS_LINK_SIGNATURES_H

#include "matchers/model/Code.h"
#include "matchers/operators/OperatorEntry.h"

namespace paddle_tidy::model {

/// What the YAML would say of \p Function, read from its own parameters.
std::vector<OperatorEntry::Parameter> parametersOf(const Definition &Function,
                                                   bool IsKernel);

} // namespace paddle_tidy::model

#endif
