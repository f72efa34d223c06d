#ifndef PADDLE_TIDY_TOOL_PARSE_PARSESETUP_H
#define PADDLE_TIDY_TOOL_PARSE_PARSESETUP_H

#include "tool/config/CommandLine.h"
#include "tool/config/CompileDatabase.h"
#include "tool/config/Settings.h"
#include "tool/parse/ForkingParser.h"
#include "tool/parse/IncludeGraph.h"

namespace paddle_tidy {

/// A language and a set of flags. Files that share one can share a parse.
struct ParseSetup {
  Invocation Compiler;
  IncludeGraph *Includes = nullptr;
  /// Covers the flags and the headers that they force into every file.
  std::string Fingerprint;
  /// A stand-in takes the place of Paddle's headers.
  bool LacksPaddle = false;
  /// The macros that the flags name, and whether they define each.
  std::map<std::string, bool, std::less<>> Macros;
};

/// The command for \p Path. One from the build of another tree would read that
/// tree's headers or none, so the inferred include directories go first in it.
BuildCommand commandInTree(CompileDatabase &Database, IncludeScanner &Scanner,
                           StringRef Path);

/// Decides how each file is parsed, from the compile database or by inference.
class ParseSetups {
public:
  static llvm::Expected<std::unique_ptr<ParseSetups>>
  create(const Request &Asked, IncludeScanner &Scanner);

  /// \p ForCuda reads a header as a CUDA source would, whatever it holds.
  llvm::Expected<const ParseSetup *> setupFor(StringRef Path, StringRef Text,
                                              const Settings &InForce,
                                              bool ForCuda = false);

private:
  ParseSetups(const Request &Asked, IncludeScanner &Scanner)
      : Asked(Asked), Scanner(Scanner) {}
  /// Whether an include directory, or a directory above \p Path, holds any of
  /// Paddle. The stand-in would clash with what is there.
  bool hasPaddle(llvm::ArrayRef<std::string> Flags, StringRef Path);

  llvm::StringMap<bool> HoldsPaddle;
  const Request &Asked;
  IncludeScanner &Scanner;
  std::optional<CompileDatabase> Database;
  std::map<std::pair<bool, std::vector<std::string>>, ParseSetup> Setups;
  std::map<std::vector<SearchDirectory>, IncludeGraph> Graphs;
};

} // namespace paddle_tidy

#endif
