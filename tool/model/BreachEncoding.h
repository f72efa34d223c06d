#ifndef PADDLE_TIDY_TOOL_MODEL_BREACHENCODING_H
#define PADDLE_TIDY_TOOL_MODEL_BREACHENCODING_H

#include "matchers/model/Breach.h"
#include "tool/support/Encoding.h"

namespace paddle_tidy::model {

std::string encodeDisputes(std::vector<Dispute> All);
std::vector<Dispute> decodeDisputes(llvm::StringRef Bytes);
std::string encodeResult(SourceResult Found);
std::optional<SourceResult> decodeResult(StringRef Bytes);

void encode(Encoder &Out, const Breach &Found);
void encode(Encoder &Out, const Reproducer &Call);
void encode(Encoder &Out, const Replay &Witness);
Reproducer decodeReproducer(Decoder &In);

} // namespace paddle_tidy::model

#endif
