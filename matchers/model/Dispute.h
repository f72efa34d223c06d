#ifndef PADDLE_TIDY_MATCHERS_MODEL_DISPUTE_H
#define PADDLE_TIDY_MATCHERS_MODEL_DISPUTE_H

#include "matchers/model/Ranges.h"
#include <cstdint>
#include <map>
#include <string>

namespace paddle_tidy::model {

/// A comparison of a check whose message disagrees with it about its edge,
/// where the two sides are equal.
struct Dispute {
  std::string File;
  /// The offset of the check.
  unsigned Check = 0;
  /// For a macro such as PADDLE_ENFORCE_GE, that is the whole check.
  ByteRange Comparison{};
  std::string Operator{};
  /// The truth of the comparison that lets the check pass.
  bool Passing = true;
};

/// What becomes of an input at that edge, if the check lets it pass. Of two
/// answers, the later one counts.
enum class Edge : std::uint8_t { Unknown, Works, Breaks };

/// By the offset of each check.
using Edges = std::map<unsigned, Edge>;

} // namespace paddle_tidy::model

#endif
