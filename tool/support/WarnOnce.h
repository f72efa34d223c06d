#ifndef PADDLE_TIDY_TOOL_SUPPORT_WARNONCE_H
#define PADDLE_TIDY_TOOL_SUPPORT_WARNONCE_H

#include "tool/support/Errors.h"
#include "tool/support/Escapes.h"
#include "llvm/ADT/StringSet.h"

namespace paddle_tidy {

/// A run reads its inputs again for each round of fixes and side of a gate.
inline void warnOnce(const llvm::Twine &Text) {
  static llvm::StringSet<> Said;
  if (const auto [Entry, IsNew] = Said.insert(Text.str()); IsNew)
    printWarning(plain(Entry->getKey()));
}

} // namespace paddle_tidy

#endif
