#ifndef PADDLE_TIDY_TOOL_GATE_WORDS_H
#define PADDLE_TIDY_TOOL_GATE_WORDS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringExtras.h"
#include <vector>

namespace paddle_tidy::gate {

using llvm::StringRef;

/// A name, a number or a sign, of any language.
struct Word {
  StringRef Text;

  bool operator==(const Word &Other) const { return Text == Other.Text; }
};

inline bool isWordByte(char Byte) {
  return llvm::isAlnum(Byte) || Byte == '_' || !llvm::isASCII(Byte);
}

/// Spaces and quotes make no word, so a formatter changes none.
std::vector<Word> wordsOf(StringRef Text);

/// The share of words and of pairs of words that two texts have in common.
double similarity(llvm::ArrayRef<Word> Left, llvm::ArrayRef<Word> Right);

/// For each word of two versions, its index in the other.
struct Alignment {
  static constexpr unsigned None = ~0U;

  std::vector<unsigned> ToNew;
  std::vector<unsigned> ToOld;
};

/// A patience diff, which holds on to the runs of words that occur as often on
/// both sides.
Alignment align(llvm::ArrayRef<Word> Old, llvm::ArrayRef<Word> New);

} // namespace paddle_tidy::gate

#endif
