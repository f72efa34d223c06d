#ifndef PADDLE_TIDY_TOOL_REPORT_CODESCANNING_H
#define PADDLE_TIDY_TOOL_REPORT_CODESCANNING_H

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

/// What GitHub's code scanning needs of a SARIF log, beyond the standard.
namespace paddle_tidy {

/// The `primaryLocationLineHash` of each line. It must be the value that
/// GitHub's upload action computes, which warns of any other.
std::vector<std::string> lineHashes(llvm::StringRef Text);

/// A check's page with its links into the manual as plain words.
std::string withoutRelativeLinks(llvm::StringRef Page);

/// Warns if code scanning would cut or refuse the \p Log.
void warnOfLimits(size_t Results, llvm::StringRef Log);

} // namespace paddle_tidy

#endif
