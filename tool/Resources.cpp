#include "tool/Resources.h"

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

} // namespace paddle_tidy
