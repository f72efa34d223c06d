#ifndef PADDLE_TIDY_MATCHERS_AST_OWNINCLUDES_H
#define PADDLE_TIDY_MATCHERS_AST_OWNINCLUDES_H

#include "matchers/ast/Parse.h"

namespace paddle_tidy {

/// Whether all that \p Parsed declares ahead of the file is declared there in
/// every parse. An includer may supply names to this parse but not to others,
/// and in a cycle of includes it matters which header is read first.
bool seesOnlyOwnIncludes(const WrittenFile &File, const Parse &Parsed);

} // namespace paddle_tidy

#endif
