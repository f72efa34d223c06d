#ifndef PADDLE_TIDY_CHECKS_WORDING_RULES_H
#define PADDLE_TIDY_CHECKS_WORDING_RULES_H

#include "checks/wording/Slip.h"

/// The rules behind `judge`, a file each, and the edits that they share.
namespace paddle_tidy::claim {

std::optional<Slip> contradictedDemand(const Reading &Claim, model::Edge Found);
std::optional<Slip> rejectedChoice(const Reading &Claim);
std::optional<Slip> swappedValues(const Reading &Claim);
std::optional<Slip> strayValue(const Reading &Claim);
/// Its ground is OtherLabel if the name stands only before a value.
std::optional<Slip> strayName(const Reading &Claim);
/// The same for a part of a name, as the "height" of "Output_height".
std::optional<Slip> copiedWord(const Reading &Claim);
/// "x must equal x", over a comparison of x with y.
std::optional<Slip> namedTwice(const Reading &Claim);
std::optional<Slip> strayCall(const Reading &Claim);
std::optional<Slip> repeatedCheck(const Reading &Claim);
std::optional<Slip> gluedWords(const Reading &Claim);
std::optional<Slip> futileCheck(const Reading &Claim);

/// Whether a second evaluation is sure to give the same, by the names of its
/// calls.
bool isSteady(const Code &Value);

/// The words that lead up to the hole \p Index, from the start of their clause
/// or from the value before.
Span labelBefore(const Prose &Said, unsigned Index);
/// Whether a "but" or a "received" comes before the word \p Index.
bool followsTurn(const Prose &Said, unsigned Index);
/// The hole that the name at \p Name is the label of, if any.
std::optional<unsigned> holeLabelledBy(const Prose &Said, Span Name);

/// None where an escape or a placeholder hides how the words are written.
std::vector<Edit> reword(const Reading &Claim, Span Old, StringRef New);
/// None where that would change another hole too, or break an f-string.
std::vector<Edit> refill(const Shown &Old, std::string New);
/// An unsafe fix, as the check may be the side that is wrong, or else none.
Fix mendMessage(std::vector<Edit> Edits);
/// The words, with `{}` for each value.
std::string quote(const Prose &Said, Span Words);

} // namespace paddle_tidy::claim

#endif
