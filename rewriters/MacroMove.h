#ifndef PADDLE_TIDY_REWRITERS_MACROMOVE_H
#define PADDLE_TIDY_REWRITERS_MACROMOVE_H

#include "matchers/WrittenFile.h"
#include "rewriters/Edit.h"

namespace paddle_tidy {

/// A change to the macro that fires on exactly the same inputs.
struct MacroMove {
  /// The macro moved to. Empty if there is none; then Declined may say why.
  std::string Name;
  /// The sides of a comparison become the macro's two operands.
  bool Splits = false;
  std::vector<Edit> Edits;
  std::string Declined;
  /// Why the move is not safe, or nothing.
  std::string Risk;

  explicit operator bool() const { return !Name.empty(); }
};

/// Moves a plain PADDLE_ENFORCE, or splits `_EQ(a < b, true)`.
MacroMove moveMacro(const WrittenFile &File, const Call &Check);

} // namespace paddle_tidy

#endif
