#ifndef PADDLE_TIDY_TOOL_FORKINGPARSER_H
#define PADDLE_TIDY_TOOL_FORKINGPARSER_H

#include "matchers/Facts.h"
#include "tool/Frontend.h"
#include "tool/ParseTree.h"
#include "tool/Workers.h"

namespace paddle_tidy {

using ParseHandler = llvm::function_ref<void(const ParseJob &, const Parse &)>;

/// In a worker: parses \p Tree, forking where it branches, calls \p Handle in
/// the process of each leaf, and exits.
[[noreturn]] void parseTree(const Invocation &Flags, const Overlay &Texts,
                            const ParseTree &Tree, Workers &Pool,
                            bool ShowErrors, ParseHandler Handle);

} // namespace paddle_tidy

#endif
