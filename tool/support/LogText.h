#ifndef PADDLE_TIDY_TOOL_SUPPORT_LOGTEXT_H
#define PADDLE_TIDY_TOOL_SUPPORT_LOGTEXT_H

#include "tool/support/Escapes.h"

/// Keeps GitHub's runner from reading text of the user's tree as a command.
namespace paddle_tidy {

/// The runner finds `##[` anywhere in a line.
inline std::string logText(llvm::StringRef Text) {
  const std::string Line = plain(Text);
  return llvm::join(llvm::split(Line, "##["), "##\\[");
}

/// A path that starts a line, where the runner finds `::` after any of
/// Unicode's spaces.
inline std::string logPath(llvm::StringRef Path) {
  const std::string Text = logText(Path);
  const llvm::StringRef Start = llvm::StringRef(Text).drop_while(
      [](char Byte) { return Byte == ' ' || !llvm::isASCII(Byte); });
  return Start.starts_with(":") || Path.starts_with("#") ? "./" + Text : Text;
}

} // namespace paddle_tidy

#endif
