#ifndef PADDLE_TIDY_CHECKS_ENGINE_MISSINGGUARDS_H
#define PADDLE_TIDY_CHECKS_ENGINE_MISSINGGUARDS_H

#include "checks/engine/Rule.h"
#include "matchers/calls/Derivation.h"
#include "matchers/facts/ValueTracer.h"

namespace paddle_tidy {

/// The checks that begin in \p Code and test something.
std::vector<const CheckCall *> checksIn(const WrittenFile &File, Span Code);

/// Whether the text of the function, before \p Use, has a condition that \p
/// Counts: of a check, an `if`, a loop or a helper named for checking. That
/// finds the guards whose effect no analysis of flow would see.
bool hasConditionBefore(const WrittenFile &File, unsigned Use,
                        llvm::function_ref<bool(Span)> Counts);

/// Whether \p Use is evaluated only when a check has failed already.
bool isInMessage(const WrittenFile &File, unsigned Use);

/// "stride", for Attr(stride)[0].
StringRef slotOf(const TracedValue &Value);

/// Whether code that runs before the operator at \p Place may test \p Slot, or
/// its \p Property: its InferMeta, its InferShape or its forward kernel.
bool mayBeTestedEarlier(const WrittenFile &File, const Site &Place,
                        StringRef Slot, StringRef Property = "");

/// Whether the InferMeta of the kernel at \p Place is known, and has such a
/// test.
bool isTestedByInferMeta(const WrittenFile &File, const Site &Place,
                         StringRef Slot, StringRef Property = "");

/// Whether a user's input reaches the function \p Text as it was given.
bool mayBeOperatorEntry(const WrittenFile &File, const Scope &Text);

/// Whether \p Function has a parameter \p Name that holds whole numbers.
bool takesNumber(const Tokens &Source, const Scope &Function, StringRef Name);

/// \p Value, named as an input or attribute if \p Place is in the kernel of a
/// custom operator.
TracedValue withCustomSlot(const WrittenFile &File, const Site &Place,
                           TracedValue Value);

/// Puts \p Statement before the statement that holds \p Place, unless that
/// sets something that the subject names.
Fix guardSubject(const WrittenFile &File, const Expression &Place,
                 StringRef Statement, StringRef Risk);

} // namespace paddle_tidy

#endif
