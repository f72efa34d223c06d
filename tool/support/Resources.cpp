#include "tool/support/Resources.h"

// The assembler takes a file in at once, where a literal would be slow to
// compile.
#define EMBED(Id, Path)                                                        \
  asm(".pushsection .rodata\nResourceBegin" #Id ": .incbin \"" Path            \
      "\"\nResourceEnd" #Id ":\n.popsection");                                 \
  extern "C" __attribute__((visibility("hidden")))                             \
  const char ResourceBegin##Id[],                                              \
      ResourceEnd##Id[];
#define ENTRY(Id, Name) {Name, ResourceBegin##Id, ResourceEnd##Id},
#include "Resources.inc"

namespace paddle_tidy {

llvm::StringRef resource(llvm::StringRef Name) {
  static constexpr struct {
    llvm::StringLiteral Name;
    const char *Begin;
    const char *End;
  } Files[] = {ENTRIES};
  for (const auto &File : Files)
    if (File.Name == Name)
      return {File.Begin, static_cast<size_t>(File.End - File.Begin)};
  return "";
}

llvm::StringRef checkPage(llvm::StringRef Check) {
  return resource(Check.str() + ".md");
}

llvm::StringRef checkSummary(llvm::StringRef Check) {
  return checkPage(Check).split("\n\n").second.split('\n').first;
}

} // namespace paddle_tidy
