#ifndef PADDLE_TIDY_TOOL_PARSE_PARSETREE_H
#define PADDLE_TIDY_TOOL_PARSE_PARSETREE_H

#include "matchers/syntax/Tokens.h"
#include "llvm/ADT/AddressRanges.h"
#include "llvm/ADT/ArrayRef.h"

namespace paddle_tidy {

/// One file to get facts for.
struct ParseJob {
  size_t Id = 0;
  StringRef Target;
  /// The text of Target that was lexed, up to where nothing more is needed.
  StringRef Text;
  /// The file to parse: Target, or one that includes it.
  StringRef Root;
  /// Headers of Root that are read first.
  std::vector<StringRef> Preamble;
  /// The functions of Target whose bodies are needed.
  llvm::AddressRanges Bodies;
  /// Defined after the preamble, which other jobs share.
  std::vector<std::string> Macros;
};

/// Jobs merged by the headers that their preambles begin with. A parse reads a
/// node's headers, then forks for each child.
struct ParseTree {
  std::vector<StringRef> Headers;
  std::vector<ParseTree> Children;
  /// Set for a leaf, which reads the job's root after its headers.
  const ParseJob *Job = nullptr;
  size_t JobCount = 0;

  unsigned depth() const;
};

ParseTree buildParseTree(std::vector<const ParseJob *> Jobs);

} // namespace paddle_tidy

#endif
