#ifndef PADDLE_TIDY_MATCHERS_SYNTAX_TEXTSEARCH_H
#define PADDLE_TIDY_MATCHERS_SYNTAX_TEXTSEARCH_H

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"
#include <cstring>

namespace paddle_tidy {

/// Whether a file's \p Text, which a null byte must follow, has any of \p
/// Words. Every run asks that of every file, and strstr is several times faster
/// than StringRef's search.
inline bool holdsAny(llvm::StringRef Text,
                     std::initializer_list<const char *> Words) {
  for (const char *Piece = Text.begin(); Piece < Text.end();
       Piece += std::strlen(Piece) + 1)
    if (llvm::any_of(Words, [&](const char *Word) {
          return std::strstr(Piece, Word) != nullptr;
        }))
      return true;
  return false;
}

} // namespace paddle_tidy

#endif
