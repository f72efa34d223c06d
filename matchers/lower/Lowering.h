#ifndef PADDLE_TIDY_MATCHERS_LOWER_LOWERING_H
#define PADDLE_TIDY_MATCHERS_LOWER_LOWERING_H

#include "matchers/model/Code.h"
#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/DenseMap.h"

namespace clang {
class ASTContext;
class FileEntry;
class Preprocessor;
} // namespace clang

namespace paddle_tidy::model {

/// The tokens that the parser was given. An error can drop a whole statement
/// from the AST, and only these show that it was there.
class ParsedTokens {
public:
  /// Records all that \p Macros hands on from now on.
  void watch(clang::Preprocessor &Macros);

  struct Token {
    clang::SourceLocation At;
    /// Empty unless it is a name or a keyword.
    StringRef Word;
  };

  /// The tokens between two others, without semicolons.
  llvm::ArrayRef<Token> between(clang::SourceLocation First,
                                clang::SourceLocation Last) const;
  /// The same with both ends.
  llvm::ArrayRef<Token> within(clang::SourceRange Whole) const;

private:
  /// All but the semicolons.
  std::vector<Token> InOrder;
  /// For each token, how many of those have been read with it.
  llvm::DenseMap<clang::SourceLocation, unsigned> ReadWith;
};

/// The functions, classes and constants that \p File defines. A template is
/// lowered once, as it is written.
Unit lowerFile(clang::ASTContext &Context, const clang::FileEntry &File,
               const ParsedTokens &Tokens);

struct NamedText {
  std::string Name;
  std::string Text;
};

/// Parses and lowers headers that include nothing but one another.
Unit lowerTexts(llvm::ArrayRef<NamedText> Headers);

} // namespace paddle_tidy::model

#endif
