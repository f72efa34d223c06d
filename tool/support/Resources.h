#ifndef PADDLE_TIDY_TOOL_SUPPORT_RESOURCES_H
#define PADDLE_TIDY_TOOL_SUPPORT_RESOURCES_H

#include "llvm/ADT/StringRef.h"

namespace paddle_tidy {

/// A check's page, a stand-in header or a part of the HTML report, built into
/// the program, by its file name. Empty if there is none.
llvm::StringRef resource(llvm::StringRef Name);

llvm::StringRef checkPage(llvm::StringRef Check);
/// The line that follows the title of the check's page.
llvm::StringRef checkSummary(llvm::StringRef Check);

} // namespace paddle_tidy

#endif
