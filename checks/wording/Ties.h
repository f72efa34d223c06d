#ifndef PADDLE_TIDY_CHECKS_WORDING_TIES_H
#define PADDLE_TIDY_CHECKS_WORDING_TIES_H

#include "matchers/prose/Reading.h"

namespace paddle_tidy::claim {

/// Why a word may stand for a tested thing, the weakest reason first.
enum class Tie : std::uint8_t {
  None,
  /// The thing was computed from a local of that name.
  Local,
  /// From a parameter, field or key, which users know.
  Public,
  /// It is merely read from the thing of that name.
  Read,
  /// The word is a part of its own name.
  Name
};

/// Words of a message that name something its check does not test.
struct Mention {
  const Reading &Claim;
  Span Name;
  const Subject &Thing;
  /// The check that does test it. Null for a parameter that has none nearby.
  const Reading *Tester;

  /// They are one of the thing's names, letter for letter.
  bool isExact() const;
  /// They are its name in the code.
  bool isVariable() const;
  /// They would be at home in any message, as "value" is.
  bool isProse() const;
  Tie tieTo(const Subject &Tested) const;
  /// Whether other words of the message have the very name of \p Tested.
  bool leavesNameTo(const Subject &Tested) const;

private:
  bool isAliasOf(const Subject &Tested) const;
  /// As in `axis = ctx.Attr("axis")`, where users know the key and not `ctx`.
  bool isKeyedIn(const Subject &Tested) const;
};

} // namespace paddle_tidy::claim

#endif
