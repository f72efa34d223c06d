#ifndef PADDLE_TIDY_REWRITERS_FORMATWRITER_H
#define PADDLE_TIDY_REWRITERS_FORMATWRITER_H

#include "matchers/syntax/FormatString.h"
#include "matchers/syntax/Term.h"
#include "rewriters/Edit.h"

namespace paddle_tidy {

/// Code as it may stand inside a format's string literal.
std::string quoteInFormat(const std::string &Code);

/// \p Code, in parentheses if an operator beside it could take it apart.
std::string asOperand(const std::string &Code);

/// What must stand between \p Text and a new sentence.
StringRef separatorAfter(StringRef Text);

/// Continues the last literal, or adds one where that is not plainly possible.
Edit extendLiteral(const Tokens &Source, Span Literals,
                   const std::string &Addition);

/// Turns \p Changes, whose ranges count characters of \p Decoded,
/// into edits of the file. None if an escape or a comment is in the way.
std::vector<Edit> editLiteral(const Tokens &Source, const Literal &Decoded,
                              llvm::ArrayRef<Edit> Changes);

/// The placeholder that prints \p Value on the host as a stream would.
StringRef streamPlaceholder(const Term &Value);

/// Builds a format and its arguments from pieces of code.
class FormatWriter {
public:
  explicit FormatWriter(const Tokens &Source) : Source(Source) {}

  /// Adds text that is already fit to stand in a format's literal.
  void addText(StringRef Spelling);
  /// Adds an operand of a stream: plain literals as text, the rest as a value.
  void addOperand(const Term &Operand);
  void addArgument(std::string Code) { Arguments.push_back(std::move(Code)); }

  /// The format without its quotes.
  const std::string &text() const { return Text; }
  /// Each with a comma before it.
  std::string arguments() const;

private:
  const Tokens &Source;
  std::string Text;
  std::vector<std::string> Arguments;
};

} // namespace paddle_tidy

#endif
