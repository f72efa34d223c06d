#ifndef PADDLE_TIDY_MATCHERS_OPERATORS_EXTRAATTRIBUTES_H
#define PADDLE_TIDY_MATCHERS_OPERATORS_EXTRAATTRIBUTES_H

#include "matchers/operators/SlotSummary.h"

namespace paddle_tidy {

/// Where later trees declare the attributes that their makers leave out.
inline constexpr llvm::StringLiteral ExtraAttributeLists[] = {
    "paddle/phi/ops/yaml/op_compat.yaml", "paddle/phi/api/yaml/op_compat.yaml"};

/// Each `int name = 0` in such a list, as an attribute of any operator.
SlotSummary summarizeExtraAttributes(StringRef Yaml);

} // namespace paddle_tidy

#endif
