#ifndef PADDLE_TIDY_CHECKS_WORDING_SHOWNVALUES_H
#define PADDLE_TIDY_CHECKS_WORDING_SHOWNVALUES_H

#include "matchers/calls/Message.h"

namespace paddle_tidy {

/// A value of a message, with the words that introduce it.
struct ShownValue {
  const Term *Value;
  /// The words of its clause that come before it.
  std::vector<std::string> Label;
  /// Where that clause lies in the format.
  ByteRange Clause;
  /// It follows "but" or "received".
  bool IsReceived;
};

/// None if its values cannot be paired with its placeholders.
std::vector<ShownValue> shownValuesOf(const Wording &Said);

/// The words of \p Text before it turns to what was received.
std::vector<std::string> wordsOfDemand(StringRef Text);

} // namespace paddle_tidy

#endif
