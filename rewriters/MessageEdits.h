#ifndef PADDLE_TIDY_REWRITERS_MESSAGEEDITS_H
#define PADDLE_TIDY_REWRITERS_MESSAGEEDITS_H

#include "rewriters/Edit.h"
#include "rewriters/ReceivedValues.h"

namespace paddle_tidy {

/// What a message gains. Any part may be empty.
struct MessageAdditions {
  /// The qualified name of the error type to wrap it in.
  std::string Type;
  /// The text for a blank message.
  std::string Expectation;
  ReceivedValues Received;
};

/// Only adds bytes around the author's own, so comments and escapes survive.
std::vector<Edit> editMessage(const Tokens &Source, const CheckCall &Check,
                              const MessageAdditions &Additions);

} // namespace paddle_tidy

#endif
