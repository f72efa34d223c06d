#ifndef PADDLE_TIDY_TOOL_SUPPORT_ERRORS_H
#define PADDLE_TIDY_TOOL_SUPPORT_ERRORS_H

#include "llvm/Support/Error.h"
#include "llvm/Support/WithColor.h"

namespace paddle_tidy {

enum ExitStatus : std::uint8_t { Clean = 0, FindingsRemain = 1, Failed = 2 };

inline llvm::Error failure(const llvm::Twine &Cause) {
  return llvm::createStringError(Cause);
}

inline void printWarning(const llvm::Twine &Text) {
  llvm::WithColor::warning(llvm::errs(), "paddle-tidy") << Text << '\n';
}

inline void printError(llvm::Error Cause) {
  llvm::WithColor::error(llvm::errs(), "paddle-tidy")
      << llvm::toString(std::move(Cause)) << '\n';
}

} // namespace paddle_tidy

#endif
