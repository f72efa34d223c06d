#ifndef PADDLE_TIDY_TOOL_PARSE_FRONTEND_H
#define PADDLE_TIDY_TOOL_PARSE_FRONTEND_H

#include "tool/support/Paths.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <functional>

namespace clang {
class CompilerInvocation;
class DiagnosticConsumer;
class FrontendAction;
} // namespace clang

namespace paddle_tidy {

using Invocation = std::shared_ptr<clang::CompilerInvocation>;

/// The path of a file that exists only inside a parse.
std::string virtualFile(const llvm::Twine &Name);
std::string includeLine(llvm::StringRef Path);

struct ParseMode {
  bool AsCuda = false;
  /// The machine's C and C++ headers take the place of the program's own.
  bool SystemHeaders = false;
};

/// Flags for a parse of the virtual `main.cc`. Fails if Clang rejects them,
/// except that it leaves out, with a warning, what tunes another compiler.
llvm::Expected<Invocation> makeInvocation(llvm::ArrayRef<std::string> Flags,
                                          ParseMode Mode);

bool usesBuiltInLibrary(const clang::CompilerInvocation &Flags);

/// Runs \p Action to the end of the input, whatever errors it meets. \p Make
/// gives the text of the files that are not on the disk.
void runFrontend(
    const Invocation &Flags, const Overlay &Texts,
    std::function<std::optional<std::string>(llvm::StringRef)> Make,
    clang::DiagnosticConsumer &Errors, clang::FrontendAction &Action);

} // namespace paddle_tidy

#endif
