#include "rewriters/Edit.h"

#include "llvm/ADT/STLExtras.h"

namespace paddle_tidy {

void sortEdits(std::vector<Edit> &Edits) {
  llvm::stable_sort(Edits, [](const Edit &Left, const Edit &Right) {
    return std::tie(Left.Bytes.Begin, Left.Bytes.End) <
           std::tie(Right.Bytes.Begin, Right.Bytes.End);
  });
}

bool overlapsAny(ByteRange Range, llvm::ArrayRef<Edit> Edits) {
  return llvm::any_of(Edits, [&](const Edit &Each) {
    return Each.Bytes.Begin < Range.End && Range.Begin < Each.Bytes.End;
  });
}

std::vector<Edit> composeEdits(llvm::ArrayRef<Edit> First, StringRef Middle,
                               llvm::ArrayRef<Edit> Second) {
  /// Some bytes of Middle, and how many more they are than they were at first.
  struct Piece {
    ByteRange Bytes;
    unsigned Growth = 0;
  };
  std::vector<Piece> Pieces;
  // Unsigned arithmetic wraps, so it holds for edits that shrink too.
  unsigned Shift = 0;
  for (const Edit &Each : First) {
    const unsigned Begin = Each.Bytes.Begin + Shift;
    const unsigned Size = Each.Text.size();
    Pieces.push_back(
        {{Begin, Begin + Size}, Size - (Each.Bytes.End - Each.Bytes.Begin)});
    Shift += Pieces.back().Growth;
  }
  for (const Edit &Each : Second)
    Pieces.push_back({Each.Bytes});
  llvm::stable_sort(Pieces, [](const Piece &Left, const Piece &Right) {
    return Left.Bytes.Begin < Right.Bytes.Begin;
  });

  std::vector<Edit> Composed;
  Shift = 0;
  for (auto Next = Pieces.begin(); Next != Pieces.end();) {
    Piece Joined = *Next;
    for (++Next; Next != Pieces.end() && Next->Bytes.Begin <= Joined.Bytes.End;
         ++Next) {
      Joined.Bytes.End = std::max(Joined.Bytes.End, Next->Bytes.End);
      Joined.Growth += Next->Growth;
    }
    Composed.push_back(
        {{Joined.Bytes.Begin - Shift, Joined.Bytes.End - Shift - Joined.Growth},
         applyEdits(Middle, Joined.Bytes, Second)});
    Shift += Joined.Growth;
  }
  return Composed;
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
