#ifndef PADDLE_TIDY_MATCHERS_SYNTAX_TEXTSEARCH_H
#define PADDLE_TIDY_MATCHERS_SYNTAX_TEXTSEARCH_H

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"
#include <string_view>

namespace paddle_tidy {

/// Whether a file's \p Text has any of \p Words. Every run asks that of every
/// file, and the standard search is several times faster than StringRef's.
inline bool holdsAny(std::string_view Text,
                     std::initializer_list<std::string_view> Words) {
  return llvm::any_of(Words, [&](std::string_view Word) {
    return Text.find(Word) != std::string_view::npos;
  });
}

} // namespace paddle_tidy

#endif
