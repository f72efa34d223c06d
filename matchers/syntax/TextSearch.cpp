#include "matchers/syntax/TextSearch.h"

#include "llvm/ADT/STLExtras.h"
#include <array>
#include <cstring>

namespace paddle_tidy {

using Bytes = char __attribute__((vector_size(32)));
using Lanes = std::array<uint64_t, 4>;

#ifdef __x86_64__
[[gnu::target_clones("avx2", "default")]]
#endif
static size_t findInBlocks(llvm::StringRef Text, llvm::StringRef Word) {
  // A block of places at a time is tested for its first, middle and last byte.
  constexpr size_t Block = 2 * sizeof(Bytes);
  const size_t Last = Word.size() - 1;
  size_t At = 0;
  for (; At + Block + Last <= Text.size(); At += Block) {
    Bytes Met{};
    for (size_t Part = 0; Part < Block; Part += sizeof(Bytes)) {
      Bytes HasAll = ~Bytes();
      for (const size_t Index : {size_t(0), Last / 2, Last}) {
        Bytes Read;
        std::memcpy(&Read, Text.begin() + At + Part + Index, sizeof(Read));
        HasAll &= Read == Word[Index];
      }
      Met |= HasAll;
    }
    if (const auto [A, B, C, D] = __builtin_bit_cast(Lanes, Met);
        (A | B | C | D) == 0)
      continue;
    if (const size_t Found = Text.substr(At, Block + Last).find(Word);
        Found != llvm::StringRef::npos)
      return At + Found;
  }
  return Text.find(Word, At);
}

size_t findIn(llvm::StringRef Text, llvm::StringRef Word) {
  return findInBlocks(Text, Word);
}

std::vector<llvm::StringRef> textsAfter(llvm::StringRef Text,
                                        llvm::StringRef Word) {
  std::vector<llvm::StringRef> Rests;
  for (size_t At = 0; (At = findIn(Text, Word)) != llvm::StringRef::npos;) {
    Text = Text.drop_front(At + Word.size());
    if (!Rests.empty())
      Rests.back() = Rests.back().take_front(At);
    Rests.push_back(Text);
  }
  return Rests;
}

bool holdsAny(llvm::StringRef Text,
              std::initializer_list<llvm::StringRef> Words) {
  return llvm::any_of(Words, [&](llvm::StringRef Word) {
    return findIn(Text, Word) != llvm::StringRef::npos;
  });
}

} // namespace paddle_tidy
