#include "rewriters/Edit.h"

#include "llvm/ADT/STLExtras.h"

namespace paddle_tidy {

void sortEdits(std::vector<Edit> &Edits) {
  llvm::stable_sort(Edits, [](const Edit &Left, const Edit &Right) {
    return std::tie(Left.Bytes.Begin, Left.Bytes.End) <
           std::tie(Right.Bytes.Begin, Right.Bytes.End);
  });
}

std::string applyEdits(StringRef Text, ByteRange Range,
                       llvm::ArrayRef<Edit> Edits) {
  std::string Result;
  unsigned Next = Range.Begin;
  for (const Edit &Each : Edits) {
    if (Each.Bytes.Begin < Range.Begin || Each.Bytes.End > Range.End)
      continue;
    Result += Text.slice(Next, Each.Bytes.Begin);
    Result += Each.Text;
    Next = Each.Bytes.End;
  }
  Result += Text.slice(Next, Range.End);
  return Result;
}

} // namespace paddle_tidy
