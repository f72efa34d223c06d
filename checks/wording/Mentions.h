#ifndef PADDLE_TIDY_CHECKS_WORDING_MENTIONS_H
#define PADDLE_TIDY_CHECKS_WORDING_MENTIONS_H

#include "matchers/prose/Reading.h"

/// Where a name stands in a message, and how another would be written there.
namespace paddle_tidy::claim {

/// It may stand beside a name without changing what is meant.
bool isPadding(const Word &Each);
/// A `{name}` that nothing fills was meant as a value.
bool isPlaceholder(const Prose &Said, Span Name);
/// As the `Layer` of `nn.Layer`, which is no variable.
bool isQualified(const Prose &Said, Span Name);
/// As the "gather" of "the gather op".
bool isOperatorName(const Prose &Said, unsigned Index);
/// Whether \p Name stands where the message tells what is at fault.
bool isAccused(const Reading &Claim, Span Name);
/// Whether no word but "when" or the like sets \p Name apart from the
/// complaint.
bool isInComplaint(const Prose &Said, Span Name);
/// Whether a "when", a "with" or the like opens the phrase that holds \p Name.
bool isInAside(const Prose &Said, Span Name);
/// Whether only fillers come before \p Name in its clause.
bool isHead(const Prose &Said, Span Name);
/// Whether \p Name is in the first sentence, and that is English.
bool opens(const Prose &Said, Span Name);
/// As the "rows" of "the count of rows", which may be what a short name holds.
bool isOwner(const Prose &Said, Span Name);
/// As in "[batch_size, width]", which describes a shape.
bool isInList(const Prose &Said, Span Name);
/// Whether the code around \p Name is what the condition does to \p Tested:
/// `.size()`, `len(...)` or `> 0`.
bool isQuotedAs(const Reading &Claim, Span Name, const Subject &Tested);
/// The name that is to \p Mine what the words at \p Name are to \p Wrong.
std::string nameFor(const Prose &Said, Span Name, const Subject &Wrong,
                    const Subject &Mine);

} // namespace paddle_tidy::claim

#endif
