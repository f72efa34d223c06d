#ifndef PADDLE_TIDY_REWRITERS_PRINTABILITY_H
#define PADDLE_TIDY_REWRITERS_PRINTABILITY_H

#include "matchers/calls/ComparedValues.h"
#include "matchers/calls/WrittenFile.h"
#include "rewriters/DeviceFormat.h"

namespace paddle_tidy {

/// A name of unknown type is not proved pure, but passing it on changes
/// nothing.
bool mayAct(const Tokens &Source, const Term &Argument);
/// Whether the message of \p Check can cut a text and widen a number.
bool heedsPrecision(const WrittenFile &File, const Site &Check);
/// An enum that is printed in the body of its own printer would never return.
bool mayPrintEnum(const WrittenFile &File, const Site &Check);

/// Why a safe fix cannot print \p Compared with \p Format, after \p Taken other
/// new values. Empty if it can.
StringRef whyUnprintable(const WrittenFile &File, const ConditionCall &Check,
                         const ComparedValue &Compared,
                         const Conversion &Format, size_t Taken);

} // namespace paddle_tidy

#endif
