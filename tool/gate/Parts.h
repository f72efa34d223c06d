#ifndef PADDLE_TIDY_TOOL_GATE_PARTS_H
#define PADDLE_TIDY_TOOL_GATE_PARTS_H

#include "matchers/syntax/Tokens.h"
#include "tool/gate/Words.h"

namespace paddle_tidy::gate {

/// A function or another declaration, in one version of its file.
struct Part {
  StringRef Path;
  /// With its class, but without its namespaces.
  std::string Name;
  std::vector<Word> Words;
  size_t Suppressions = 0;
  /// What it was or became, once that is known.
  Part *Twin = nullptr;
  /// For each word, its index in the twin. It is empty until it is asked for.
  std::vector<unsigned> Partners{};
};

using NamedRanges = std::vector<std::pair<std::string, ByteRange>>;

/// The outermost functions and methods, as `Class.name` or `.name`, by the
/// indentation of their lines.
NamedRanges pythonFunctionsOf(StringRef Text);

/// Splits \p Text, which a null byte must follow. The first part has all that
/// is in no other.
std::vector<Part> partsOf(StringRef Path, StringRef Text);

} // namespace paddle_tidy::gate

#endif
