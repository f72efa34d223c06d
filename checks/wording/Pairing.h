#ifndef PADDLE_TIDY_CHECKS_WORDING_PAIRING_H
#define PADDLE_TIDY_CHECKS_WORDING_PAIRING_H

#include "matchers/prose/Reading.h"

namespace paddle_tidy::claim {

/// How surely the words around a value present it as the tested one.
enum class Role : std::uint8_t {
  /// They speak of the value itself, on purpose.
  Context,
  Unknown,
  /// "The count is {}", or "{} must be".
  Stated,
  /// It follows "but", among other words.
  Reported,
  /// "But got {}".
  Received,
  /// "depth = {}".
  Labelled
};

/// A printed value, and the tested one that may belong in its place.
struct Pairing {
  const Reading &Claim;
  const Filling &Hole;
  const Subject &Printed;
  const Subject &Tested;

  Role role() const;
  /// The part of the condition that is the printed code, but of the tested
  /// thing: `len(x)` for `len(y)`.
  const Code *mirror() const;
  /// There is such a part, or `type(y)` is printed for `isinstance(x, int)`.
  bool isCompared() const;
  /// The nearest check that tests the printed value, and with \p Prints shows
  /// it too.
  const Reading *tester(bool Prints) const;
  /// The code of the tested thing that belongs in the hole, if that is clear.
  std::string meant() const;
  /// The code in the hole, with the tested thing in the place of the printed.
  std::string exchanged() const;
};

/// Whether the words before \p Hole give it a name of \p Thing that \p Rival
/// lacks.
bool isLabelled(const Reading &Claim, const Filling &Hole, const Subject &Thing,
                const Subject &Rival);
/// Whether the message has a name of \p Thing that is none of \p Rival's.
bool isNamedApart(const Reading &Claim, const Subject &Thing,
                  const Subject &Rival);
/// Whether only fillers stand between a word of a report and the hole \p Index.
bool followsReport(const Prose &Said, unsigned Index);
/// Whether some hole has \p Value in its code.
bool isPrinted(const Reading &Claim, const Code &Value);
/// The same, but not as a mere index.
bool isPrintedItself(const Reading &Claim, const Subject &Tested);
/// Whether a hole other than \p Except has a value that is \p AtLeast so close
/// to \p Thing.
bool isShown(const Reading &Claim, const Subject &Thing, Kin AtLeast,
             const Filling *Except = nullptr);
bool hasModal(const Prose &Said, Span Words);
/// Such a value tells where the fault is, as a key does for its value.
bool isIdentifier(const Subject &Printed);

} // namespace paddle_tidy::claim

#endif
