#ifndef PADDLE_TIDY_MATCHERS_CALLS_CHOICES_H
#define PADDLE_TIDY_MATCHERS_CALLS_CHOICES_H

#include "matchers/calls/WrittenFile.h"

namespace paddle_tidy {

/// By its spelling alone: `8`, `"sum"`, `Mode::Fast`, `kFast`,
/// `CUDNN_DATA_HALF`.
bool looksConstant(const Tokens &Source, const Term &Written);

/// The choice that \p Check ends, if it always throws and stands first in a
/// `default`, under an `if`, or in the `else` of a chain that compares one
/// value with constants.
std::optional<Choice> choiceEndedBy(const WrittenFile &File,
                                    const CheckCall &Check);

} // namespace paddle_tidy

#endif
