#ifndef PADDLE_TIDY_TOOL_SERVER_DIAGNOSIS_H
#define PADDLE_TIDY_TOOL_SERVER_DIAGNOSIS_H

#include "tool/config/CommandLine.h"
#include "tool/support/Paths.h"
#include "llvm/Support/JSON.h"

/// The findings of a buffer, in the words of the Language Server Protocol.
namespace paddle_tidy::server {

/// A buffer, among all that are open.
struct Subject {
  std::string Uri;
  std::string Path;
  const Overlay &Texts;
};

llvm::Expected<llvm::json::Array> diagnose(const Request &Asked,
                                           const Subject &Buffer);

/// All its code actions. One for the whole file has no diagnostic.
llvm::Expected<llvm::json::Array> actionsFor(const Request &Asked,
                                             const Subject &Buffer);

} // namespace paddle_tidy::server

#endif
