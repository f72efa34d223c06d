#ifndef PADDLE_TIDY_TOOL_MODEL_MODELENCODING_H
#define PADDLE_TIDY_TOOL_MODEL_MODELENCODING_H

#include "matchers/model/Breach.h"
#include "tool/support/Encoding.h"
#include <optional>
#include <string>

namespace paddle_tidy::model {

std::string encodeUnit(const Unit &Lowered);
/// Nothing if \p Bytes are not what encodeUnit wrote.
std::optional<Unit> decodeUnit(StringRef Bytes);

void encode(Encoder &Out, const Breach &Found);
std::string encodeResult(const SourceResult &Found);
std::optional<SourceResult> decodeResult(StringRef Bytes);

} // namespace paddle_tidy::model

#endif
