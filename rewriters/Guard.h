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

/// Whether new checks in \p File are written with PD_CHECK and PD_THROW.
bool usesOnlyStreams(const WrittenFile &File);

/// A message in the grammar of \p File. Each %s takes one of \p Shown.
std::string errorArguments(const WrittenFile &File, const Site &Place,
                           StringRef Type, StringRef Format,
                           llvm::ArrayRef<std::string> Shown);

/// The check that "Value Relation Bound" holds, with such a message.
std::string guardStatement(const WrittenFile &File, const Site &Place,
                           StringRef Value, Macro Relation, StringRef Bound,
                           StringRef Format, llvm::ArrayRef<std::string> Shown);

} // namespace paddle_tidy

#endif
