#ifndef PADDLE_TIDY_TOOL_FORKINGPARSER_H
#define PADDLE_TIDY_TOOL_FORKINGPARSER_H

#include "matchers/Facts.h"
#include "tool/ParseTree.h"
#include "tool/Snapshot.h"
#include "tool/Workers.h"

namespace clang {
class CompilerInvocation;
} // namespace clang

namespace paddle_tidy {

using Invocation = std::shared_ptr<clang::CompilerInvocation>;

/// Fails if Clang does not accept \p Flags.
llvm::Expected<Invocation> makeInvocation(llvm::ArrayRef<std::string> Flags,
                                          bool AsCuda);

using ParseHandler = llvm::function_ref<void(const ParseJob &, const Parse &)>;

/// In a worker: parses \p Tree, forking where it branches, calls \p Handle in
/// the process of each leaf, and exits.
[[noreturn]] void parseTree(const Invocation &Flags, const Overlay &Texts,
                            const ParseTree &Tree, Workers &Pool,
                            bool ShowErrors, ParseHandler Handle);

} // namespace paddle_tidy

#endif
