#ifndef PADDLE_TIDY_MATCHERS_SYNTAX_TEXTSEARCH_H
#define PADDLE_TIDY_MATCHERS_SYNTAX_TEXTSEARCH_H

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"
#include <cstring>

namespace paddle_tidy {

/// Where a file's \p Text first has \p Word. Every run asks that of every file,
/// and the C library's search is several times faster than those of C++.
inline size_t findIn(llvm::StringRef Text, llvm::StringRef Word) {
  const void *Found =
      memmem(Text.data(), Text.size(), Word.data(), Word.size());
  return Found ? static_cast<const char *>(Found) - Text.data()
               : llvm::StringRef::npos;
}

inline bool holdsAny(llvm::StringRef Text,
                     std::initializer_list<llvm::StringRef> Words) {
  return llvm::any_of(Words, [&](llvm::StringRef Word) {
    return findIn(Text, Word) != llvm::StringRef::npos;
  });
}

} // namespace paddle_tidy

#endif
