#ifndef PADDLE_TIDY_MATCHERS_CALLS_FLOWS_H
#define PADDLE_TIDY_MATCHERS_CALLS_FLOWS_H

#include "matchers/calls/WrittenFile.h"
#include "matchers/model/Claim.h"

namespace paddle_tidy {

/// What the name at \p I is given: by `=`, a constructor, a loop or push_back.
Span valueGivenAt(const Tokens &Source, unsigned I, unsigned Limit);

/// The parameters and assignments of \p Function, in any branch of any build.
claim::Routine routineOf(const WrittenFile &File, const Scope &Function);

/// The conditions of the nearest `if` blocks around a token.
std::vector<claim::Code> branchesAround(const WrittenFile &File,
                                        unsigned TokenIndex);

/// The condition of the `if` whose branch begins with the token \p First.
Span testBefore(const WrittenFile &File, unsigned First);

/// Whether the statement \p Later always runs after \p Earlier, with nothing
/// but assignments in between.
bool onlyAssignsBetween(const Tokens &Source, const Call &First,
                        const Call &Second);

} // namespace paddle_tidy

#endif
