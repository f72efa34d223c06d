#ifndef PADDLE_TIDY_MATCHERS_OPERATORS_SLOTINDEX_H
#define PADDLE_TIDY_MATCHERS_OPERATORS_SLOTINDEX_H

#include "matchers/operators/OperatorTable.h"
#include <map>

namespace paddle_tidy {

/// A slot's name that no operator behind it declares.
struct SlotFault {
  unsigned Token = 0;
  std::string Message;
  /// The names that exist, and where.
  std::string Help;
  /// Tells it from other faults, in any version of the tree.
  std::string Identity;
};

/// By the path of their file, in the order of the text.
using SlotFaults = std::map<std::string, std::vector<SlotFault>, std::less<>>;

/// What a tree says about its operators.
struct SlotIndex {
  SlotFaults Faults;
  /// By type, without their attributes: for the callers in other languages.
  std::map<std::string, OperatorSlots> Operators;

  /// The fault of giving \p Use to an operator of \p Type, if it is one.
  std::optional<SlotFault> judge(const SlotMention &Use,
                                 const std::string &Type, StringRef Root) const;
};

/// Compares every use in \p Files, which are by path, with the declarations.
/// Paths in the help are relative to \p Root.
SlotIndex indexSlots(const std::map<std::string, SlotSummary> &Files,
                     StringRef Root);

} // namespace paddle_tidy

#endif
