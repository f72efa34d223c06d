#ifndef PADDLE_TIDY_CHECKS_GUARDS_GUARDING_H
#define PADDLE_TIDY_CHECKS_GUARDS_GUARDING_H

#include "checks/engine/CodeContext.h"

namespace paddle_tidy {

/// An unsafe fix that puts \p Statement, which tests \p Value, before the
/// statement that holds \p Value. It is withheld unless every path from there
/// reaches \p Value with what the guard saw.
Fix guardUse(CodeContext &Code, const clang::Expr &Value, const Site &Place,
             StringRef Statement, StringRef Risk);
/// The same, if evaluating \p Value again is known to be harmless.
Fix guardValue(CodeContext &Code, const clang::Expr &Value, const Site &Place,
               StringRef Statement, StringRef Risk);

/// The guard that the optional or the pointer \p Absent is set.
Fix guardPresence(const PlacedBreach &Found, CodeContext &Code,
                  const clang::Expr &Absent, const Expression &Place);

/// Whether \p Use only initializes a variable that some path never reads. A
/// wrong value then does no harm, and a guard would reject a working input.
bool mayGoUnused(CodeContext &Code, const clang::Expr &Use);

/// The first check that would have given \p Value a guard that \p Suffices, and
/// that only runs after \p Value is used.
const CheckCall *checkAfterUse(CodeContext &Code, const clang::Expr &Value,
                               Guards::GuardTest Suffices);
/// The same for a pointer or a divisor of which nothing is known before.
const CheckCall *lateCheckAgainstZero(CodeContext &Code,
                                      const clang::Expr &Value);

/// \p Code as part of a format, or else \p Otherwise.
std::string labelFor(StringRef Code, StringRef Otherwise);

} // namespace paddle_tidy

#endif
