#ifndef PADDLE_TIDY_TOOL_PARSE_FORKINGPARSER_H
#define PADDLE_TIDY_TOOL_PARSE_FORKINGPARSER_H

#include "matchers/ast/Parse.h"
#include "tool/parse/Frontend.h"
#include "tool/parse/ParseTree.h"
#include "tool/support/Workers.h"

namespace paddle_tidy {

using ParseHandler = llvm::function_ref<void(const ParseJob &, const Parse &)>;

/// In a worker: parses \p Tree, forking where it branches, calls \p Handle in
/// the process of each leaf, and exits.
[[noreturn]] void parseTree(const Invocation &Flags, const Overlay &Texts,
                            const ParseTree &Tree, Workers &Pool,
                            bool ShowErrors, ParseHandler Handle);

} // namespace paddle_tidy

#endif
