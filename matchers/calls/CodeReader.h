#ifndef PADDLE_TIDY_MATCHERS_CALLS_CODEREADER_H
#define PADDLE_TIDY_MATCHERS_CALLS_CODEREADER_H

#include "matchers/model/Claim.h"
#include "matchers/syntax/Term.h"

namespace paddle_tidy::claim {

/// The tokens \p Range as a claim has them. It needs no parse, so a name is a
/// constant only if it is spelled like one.
Code readCode(const Tokens &Source, Span Range);

/// `Left Sign Right`. A comparison with `true` or `false` is its other side.
Code compare(Code Left, StringRef Sign, Code Right, ByteRange SignBytes);

} // namespace paddle_tidy::claim

#endif
