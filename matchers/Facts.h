#ifndef PADDLE_TIDY_MATCHERS_FACTS_H
#define PADDLE_TIDY_MATCHERS_FACTS_H

#include "matchers/WrittenFile.h"

namespace clang {
class ASTContext;
class FileEntry;
class Preprocessor;
} // namespace clang

namespace paddle_tidy {

/// A parse that has read some file.
struct Parse {
  clang::ASTContext &Context;
  clang::Preprocessor &Macros;
  const clang::FileEntry *File = nullptr;
  /// The parse began with that file, so it sees only what the file includes.
  bool StartsAtFile = false;
};

/// Adds what the AST knows about the operands, the messages and the functions
/// around the calls \p Wanted. A fact is kept only where all expansions agree.
void addFacts(WrittenFile &File, llvm::ArrayRef<Call *> Wanted,
              const Parse &Parsed);

} // namespace paddle_tidy

#endif
