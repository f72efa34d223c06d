#ifndef PADDLE_TIDY_TOOL_GATE_DECLARATIONCHANGES_H
#define PADDLE_TIDY_TOOL_GATE_DECLARATIONCHANGES_H

#include "matchers/syntax/Declarations.h"
#include "llvm/ADT/ArrayRef.h"
#include <array>
#include <set>

namespace paddle_tidy::gate {

/// How the two versions of a C++ file differ, apart from comments and spacing.
/// It points into their texts, which a null byte must follow.
struct DeclarationChanges {
  DeclarationChanges(StringRef Old, StringRef New);

  /// The declarations that came, went, moved or changed in what a parse of
  /// their users reads.
  std::vector<Declaration> Heads;
  /// The same, and those with any other change.
  std::vector<Declaration> All;
  /// Those of each side, changed or not.
  std::array<std::vector<std::string>, 2> Members;
  /// The files that it includes on both sides, under another #if.
  std::set<StringRef> Reconditioned;
  bool LosesInclude = false;
  bool GainsInclude = false;
  /// The two have the same tokens and suppressions, and so the same findings.
  bool ReadAlike = false;
};

/// Drops the members and using-declarations that one side of the change lacks
/// in every file. Code that compiles on both sides does not use them.
void dropOneSided(llvm::MutableArrayRef<DeclarationChanges> Changes);

} // namespace paddle_tidy::gate

#endif
