#ifndef PADDLE_TIDY_CHECKS_WORDING_SLIPS_H
#define PADDLE_TIDY_CHECKS_WORDING_SLIPS_H

#include "checks/engine/Rule.h"
#include "matchers/calls/Condition.h"
#include "matchers/calls/Derivation.h"

namespace paddle_tidy {

// The faults of a message that says something untrue. No values are appended
// to such a message, whichever checks are on.
std::optional<Fault> contradictionIn(const WrittenFile &File,
                                     const CheckCall &Check);
std::optional<Fault> wrongValueIn(const WrittenFile &File,
                                  const CheckCall &Check);
std::optional<Fault> wrongNameIn(const WrittenFile &File,
                                 const CheckCall &Check);

/// The other checks of its function that test something, nearest first.
std::vector<const CheckCall *> neighboursOf(const WrittenFile &File,
                                            const CheckCall &Check);

/// "line 168"
std::string lineOf(const Tokens &Source, const Site &Place);

/// The words of the variables and keys in \p Code that \p Others lacks, without
/// those such as "size" that any value may have.
Words wordsOnlyIn(const Tokens &Source, Span Code, const Words &Others);

/// All the words of \p Code.
Words wordsIn(const Tokens &Source, Span Code);

/// Whether the two differ in names and literals alone.
bool haveSameForm(const Tokens &Source, Span Left, Span Right);

/// Whether \p Text may speak of any of \p Names, in full or for short.
bool mayMention(llvm::ArrayRef<std::string> Text, const Words &Names);

/// The first word of \p Text that is one of \p Names, or nothing.
StringRef firstMention(llvm::ArrayRef<std::string> Text, const Words &Names);

} // namespace paddle_tidy

#endif
