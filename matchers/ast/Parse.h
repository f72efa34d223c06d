#ifndef PADDLE_TIDY_MATCHERS_AST_PARSE_H
#define PADDLE_TIDY_MATCHERS_AST_PARSE_H

#include "matchers/calls/WrittenFile.h"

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

} // namespace paddle_tidy

#endif
