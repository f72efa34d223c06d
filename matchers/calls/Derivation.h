#ifndef PADDLE_TIDY_MATCHERS_CALLS_DERIVATION_H
#define PADDLE_TIDY_MATCHERS_CALLS_DERIVATION_H

#include "matchers/calls/WrittenFile.h"
#include "matchers/syntax/Names.h"

namespace paddle_tidy {

/// What a value is made of, by every assignment that the text of its function
/// has, in any branch of any build.
struct Derivation {
  Derivation(const WrittenFile &File, Span Value);

  /// The parameters, members, keys and indexes that it starts from.
  Words Roots;
  /// The words of those, and of the locals on the way.
  Words Names;
  /// Those names and keys as they are spelled.
  Words Spellings;
};

/// Whether the name at \p I stands for a value, and not for a member, function,
/// type or namespace.
bool isVariableAt(const Tokens &Source, unsigned I);

/// The right side of `Value = ...;`, if that statement always runs just before
/// the token \p Next.
Span assignedJustBefore(const Tokens &Source, Span Value, unsigned Next);

/// Whether the variable at \p Use was given to its function, or copied from
/// elsewhere, and may since have been changed as by `axis += rank`.
bool mayBeAdjusted(const WrittenFile &File, unsigned Use);

/// The tokens of the function around \p TokenIndex, if any.
Span functionAround(const WrittenFile &File, unsigned TokenIndex);

} // namespace paddle_tidy

#endif
