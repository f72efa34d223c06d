#ifndef PADDLE_TIDY_TOOL_ANALYSIS_PYTHONCLAIMS_H
#define PADDLE_TIDY_TOOL_ANALYSIS_PYTHONCLAIMS_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace paddle_tidy {

struct Encoder;

/// The words that Python's fixes need.
void encodeLexicon(Encoder &Out);

/// Python's \p Reply to a \p Question for a review, with the findings of its
/// claims in their place, and one fix of each statement chosen to go first.
std::string judgeClaims(llvm::StringRef Question, llvm::StringRef Reply);

} // namespace paddle_tidy

#endif
