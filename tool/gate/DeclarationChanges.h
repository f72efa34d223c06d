#ifndef PADDLE_TIDY_TOOL_GATE_DECLARATIONCHANGES_H
#define PADDLE_TIDY_TOOL_GATE_DECLARATIONCHANGES_H

#include "matchers/syntax/Declarations.h"

namespace paddle_tidy::gate {

/// How the two versions of a C++ file differ, apart from comments and spacing.
/// It points into their texts, which a null byte must follow.
struct DeclarationChanges {
  DeclarationChanges(StringRef Old, StringRef New);

  /// The declarations that came, went, moved or changed in what their users
  /// see.
  std::vector<Declaration> Heads;
  /// The same, and those with any other change.
  std::vector<Declaration> All;
  /// The two have the same tokens and suppressions, and so the same findings.
  bool ReadAlike = false;
};

} // namespace paddle_tidy::gate

#endif
