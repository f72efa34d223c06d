#ifndef PADDLE_TIDY_MATCHERS_SYNTAX_TOKENS_H
#define PADDLE_TIDY_MATCHERS_SYNTAX_TOKENS_H

#include "matchers/model/Ranges.h"
#include "clang/Basic/TokenKinds.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace clang {
class LangOptions;
} // namespace clang

namespace paddle_tidy {

using llvm::StringRef;
namespace tok = clang::tok;

/// The C++ in which text is read without a parse.
const clang::LangOptions &rawLanguage();

/// The code points in UTF-8 text.
inline size_t countCharacters(StringRef Text) {
  return std::count_if(Text.begin(), Text.end(),
                       [](char Byte) { return (Byte & 0xC0) != 0x80; });
}

struct Token {
  ByteRange Bytes;
  /// Keywords are raw identifiers too.
  tok::TokenKind Kind = tok::eof;
  bool StartsLine = false;
};

/// The raw tokens of a file: nothing is expanded and no branch is skipped.
/// An index past the end reads as an empty end-of-file token.
class Tokens {
public:
  /// \p Text must be followed by a null byte and outlive the tokens.
  explicit Tokens(StringRef Text);

  StringRef text() const { return Text; }
  unsigned size() const { return List.size() - 1; }
  const Token &operator[](unsigned Index) const {
    return List[std::min(Index, size())];
  }
  const std::vector<ByteRange> &comments() const { return Comments; }

  StringRef spelling(unsigned Index) const {
    return slice((*this)[Index].Bytes);
  }
  bool is(unsigned Index, tok::TokenKind Kind) const {
    return (*this)[Index].Kind == Kind;
  }
  bool is(unsigned Index, StringRef Word) const {
    return spelling(Index) == Word;
  }
  bool isName(unsigned Index) const { return is(Index, tok::raw_identifier); }
  bool isString(unsigned Index) const {
    return tok::isStringLiteral((*this)[Index].Kind);
  }
  bool isOpener(unsigned Index) const;
  /// The first token that begins after the byte \p Offset.
  unsigned firstAfter(unsigned Offset) const;

  ByteRange bytes(Span Range) const {
    return {(*this)[Range.Begin].Bytes.Begin, (*this)[Range.last()].Bytes.End};
  }
  StringRef slice(ByteRange Range) const {
    return Text.slice(Range.Begin, Range.End);
  }
  /// The tokens on one line, without comments.
  std::string oneLine(Span Range) const;
  bool hasComment(ByteRange Range) const;
  bool anyOf(Span Range, llvm::function_ref<bool(unsigned)> Test) const;
  /// Like anyOf, over the tokens that no parentheses within \p Range enclose.
  bool anyOutsideParentheses(Span Range,
                             llvm::function_ref<bool(unsigned)> Test) const;
  bool sameSpelling(Span Left, Span Right) const;

  /// The index after the token at \p Index, or after the whole bracket or
  /// template argument list that it opens. Never past \p Limit.
  unsigned skip(unsigned Index, unsigned Limit) const;
  /// Splits at the commas that C++ treats as separators.
  std::vector<Span> splitAtCommas(Span Range) const;

private:
  unsigned skipBrackets(unsigned Index, unsigned Limit) const;
  unsigned skipTemplateArguments(unsigned Index, unsigned Limit) const;

  StringRef Text;
  std::vector<Token> List;
  std::vector<ByteRange> Comments;
};

} // namespace paddle_tidy

#endif
