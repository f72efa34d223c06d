#ifndef PADDLE_TIDY_TOOL_SUPPORT_ERRORS_H
#define PADDLE_TIDY_TOOL_SUPPORT_ERRORS_H

#include "tool/support/LogText.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/WithColor.h"

namespace paddle_tidy {

enum ExitStatus : std::uint8_t { Clean = 0, FindingsRemain = 1, Failed = 2 };

inline llvm::Error failure(const llvm::Twine &Cause) {
  return llvm::createStringError(Cause);
}

/// A file's name in it may hold a line break.
inline void printLines(llvm::raw_ostream &Out, const std::string &Text) {
  for (const llvm::StringRef Line : llvm::split(Text, '\n'))
    Out << logPath(Line) << '\n';
}

inline void printWarning(const llvm::Twine &Text) {
  printLines(llvm::WithColor::warning(llvm::errs(), "paddle-tidy"), Text.str());
}

inline void printError(llvm::Error Cause) {
  printLines(llvm::WithColor::error(llvm::errs(), "paddle-tidy"),
             llvm::toString(std::move(Cause)));
}

} // namespace paddle_tidy

#endif
