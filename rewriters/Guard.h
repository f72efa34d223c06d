#ifndef PADDLE_TIDY_REWRITERS_GUARD_H
#define PADDLE_TIDY_REWRITERS_GUARD_H

#include "matchers/calls/WrittenFile.h"
#include "rewriters/Fix.h"

namespace paddle_tidy {

/// An unsafe fix that puts \p Statement and a semicolon before the statement
/// that holds the token \p Use, for \p Place. It is withheld unless that
/// statement starts a line and always reaches the use.
Fix guardBefore(const WrittenFile &File, const Site &Place, unsigned Use,
                StringRef Statement, StringRef Risk);

} // namespace paddle_tidy

#endif
