#ifndef PADDLE_TIDY_MATCHERS_CALLS_INSTANTIATIONS_H
#define PADDLE_TIDY_MATCHERS_CALLS_INSTANTIATIONS_H

#include "matchers/calls/WrittenFile.h"

namespace paddle_tidy {

/// Integer or Floating, if every use of the template \p Function spells such a
/// type for its \p Parameter; a mix prints as Floating does. Only a source file
/// holds all the uses of its templates.
ValueKind kindOfTypeParameter(const WrittenFile &File, const Scope &Function,
                              StringRef Parameter);

} // namespace paddle_tidy

#endif
