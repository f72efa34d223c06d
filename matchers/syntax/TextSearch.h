#ifndef PADDLE_TIDY_MATCHERS_SYNTAX_TEXTSEARCH_H
#define PADDLE_TIDY_MATCHERS_SYNTAX_TEXTSEARCH_H

#include "llvm/ADT/StringRef.h"
#include <vector>

namespace paddle_tidy {

/// Where a file's \p Text first has \p Word, which is not empty. Every run asks
/// that some fifty times of every file, where the libraries' searches would
/// take a quarter of a warm run.
size_t findIn(llvm::StringRef Text, llvm::StringRef Word);
/// What follows each \p Word, up to the next.
std::vector<llvm::StringRef> textsAfter(llvm::StringRef Text,
                                        llvm::StringRef Word);
bool holdsAny(llvm::StringRef Text,
              std::initializer_list<llvm::StringRef> Words);

} // namespace paddle_tidy

#endif
