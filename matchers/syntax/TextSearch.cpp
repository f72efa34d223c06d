#include "matchers/syntax/TextSearch.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/bit.h"
#include <cstring>

namespace paddle_tidy {

using Bytes = char __attribute__((vector_size(16)));

static Bytes bytesAt(const char *Place) {
  Bytes Read;
  std::memcpy(&Read, Place, sizeof(Read));
  return Read;
}

size_t findIn(llvm::StringRef Text, llvm::StringRef Word) {
  // Sixteen places at a time are tested for its first and last byte.
  const size_t Reach = sizeof(Bytes) + Word.size() - 1;
  const Bytes First = Bytes() + Word.front();
  const Bytes Last = Bytes() + Word.back();
  size_t At = 0;
  for (; At + Reach <= Text.size(); At += sizeof(Bytes)) {
    const char *Place = Text.begin() + At;
    const auto [Low, High] = llvm::bit_cast<std::array<uint64_t, 2>>(
        (bytesAt(Place) == First) & (bytesAt(Place + Word.size() - 1) == Last));
    if ((Low | High) == 0)
      continue;
    for (size_t Next = 0; Next < sizeof(Bytes); ++Next)
      if (Place[Next] == Word.front() &&
          llvm::StringRef(Place + Next, Word.size()) == Word)
        return At + Next;
  }
  return Text.find(Word, At);
}

bool holdsAny(llvm::StringRef Text,
              std::initializer_list<llvm::StringRef> Words) {
  return llvm::any_of(Words, [&](llvm::StringRef Word) {
    return findIn(Text, Word) != llvm::StringRef::npos;
  });
}

} // namespace paddle_tidy
