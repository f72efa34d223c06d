#ifndef PADDLE_TIDY_MATCHERS_SYNTAX_LITERALS_H
#define PADDLE_TIDY_MATCHERS_SYNTAX_LITERALS_H

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace paddle_tidy {

/// Stands for a value in the text of a message.
inline constexpr char Hole = '\0';

/// A token of C++ or of Python. Adjacent string literals are one, and the end
/// of a Python statement is a `;`.
struct Lexeme {
  llvm::StringRef Spelling;
  bool IsString = false;
};

/// \p Text must be followed by a null byte.
std::vector<Lexeme> lexemesOf(llvm::StringRef Text, bool IsPython);

/// What the literals \p Spelling say, with a Hole for each field of an
/// f-string.
std::string textOfLiterals(llvm::StringRef Spelling, bool IsPython);

/// \p Text with a Hole for each `%d` or `{name}`.
std::string withHoles(llvm::StringRef Text);

} // namespace paddle_tidy

#endif
