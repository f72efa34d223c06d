#ifndef PADDLE_TIDY_TOOL_MODEL_MODELENCODING_H
#define PADDLE_TIDY_TOOL_MODEL_MODELENCODING_H

#include "matchers/model/Code.h"
#include <optional>
#include <string>

namespace paddle_tidy::model {

std::string encodeUnit(const Unit &Lowered);
/// Nothing if \p Bytes are not what encodeUnit wrote.
std::optional<Unit> decodeUnit(StringRef Bytes);

} // namespace paddle_tidy::model

#endif
