#include "tool/support/Resources.h"

namespace paddle_tidy {

llvm::StringRef resource(llvm::StringRef Name) {
  static constexpr std::pair<llvm::StringLiteral, llvm::StringLiteral> Files[] =
      {
#include "Resources.inc"
      };
  for (const auto &[File, Text] : Files)
    if (File == Name)
      return Text;
  return "";
}

llvm::StringRef checkPage(llvm::StringRef Check) {
  return resource(Check.str() + ".md");
}

llvm::StringRef checkSummary(llvm::StringRef Check) {
  return checkPage(Check).split("\n\n").second.split('\n').first;
}

} // namespace paddle_tidy
