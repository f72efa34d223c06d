#ifndef PADDLE_TIDY_MATCHERS_CALLS_DISCLOSURE_H
#define PADDLE_TIDY_MATCHERS_CALLS_DISCLOSURE_H

#include "matchers/calls/WrittenFile.h"

namespace paddle_tidy {

/// Whether \p Text, a name or a sentence, speaks of a password or the like.
/// checks/python/paddle_tidy/facts/privacy.py has the same words.
bool speaksOfSecret(StringRef Text);

/// Whether \p Check, its message, its function or the origin of a value that it
/// tests is named like a secret.
bool guardsSecret(const WrittenFile &File, const ConditionCall &Check);

/// Why an error must not show \p Value, a part of \p Check, or nothing. Text is
/// shown only on evidence that it is an option or an identifier.
StringRef whyPrivate(const WrittenFile &File, const ConditionCall &Check,
                     const Term &Value);
StringRef whyPrivate(const WrittenFile &File, const ConditionCall &Check,
                     const RelatedValue &Beside);

/// Whether the six digits of a stream could make the floating \p Value look
/// like its bound. No other number is ever rounded to zero.
bool needsAllDigits(const Tokens &Source, const ConditionCall &Check,
                    const Term &Value);

} // namespace paddle_tidy

#endif
