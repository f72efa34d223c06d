#ifndef PADDLE_TIDY_REWRITERS_GUARD_H
#define PADDLE_TIDY_REWRITERS_GUARD_H

#include "matchers/calls/WrittenFile.h"
#include "matchers/model/Breach.h"
#include "rewriters/Fix.h"

namespace paddle_tidy {

/// Why no new check may throw at \p Place, or nothing.
StringRef whyNoGuard(const WrittenFile &File, const Site &Place);

/// An unsafe fix that puts \p Statement, and a semicolon if it needs one,
/// before the token \p First, which starts a statement and a line.
Fix guardBefore(const WrittenFile &File, unsigned First, StringRef Statement,
                StringRef Risk);

/// An unsafe fix that ends the `switch` or the chain of `if`s \p Whole with a
/// branch that throws. The message is as for errorArguments.
Fix throwInLastBranch(const WrittenFile &File, const Site &Place, Span Whole,
                      StringRef Format, llvm::ArrayRef<std::string> Shown);

/// Whether new checks in \p File are written with PD_CHECK and PD_THROW.
bool usesOnlyStreams(const WrittenFile &File);

/// A message in the grammar of \p File. Each %s takes one of \p Shown.
std::string errorArguments(const WrittenFile &File, const Site &Place,
                           StringRef Type, StringRef Format,
                           llvm::ArrayRef<std::string> Shown);

/// The check that "Value Kind Bound" holds, with such a message.
std::string guardStatement(const WrittenFile &File, const Site &Place,
                           StringRef Value, Relation Kind, StringRef Bound,
                           StringRef Format, llvm::ArrayRef<std::string> Shown);

/// The statements that test \p Demands.
std::string checksOf(const WrittenFile &File, const Site &Place,
                     llvm::ArrayRef<model::Remedy::Demand> Demands);

/// The statement with which a kernel for \p Type returns if \p Tested is empty.
std::string earlyReturn(StringRef Context, StringRef Type,
                        const model::Remedy::Output &Tested,
                        llvm::ArrayRef<model::Remedy::Output> Unallocated);

} // namespace paddle_tidy

#endif
