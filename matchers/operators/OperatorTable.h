#ifndef PADDLE_TIDY_MATCHERS_OPERATORS_OPERATORTABLE_H
#define PADDLE_TIDY_MATCHERS_OPERATORS_OPERATORTABLE_H

#include "matchers/operators/SlotSummary.h"
#include "llvm/ADT/StringMap.h"
#include <map>
#include <set>

namespace paddle_tidy {

/// The slots of one operator in one role.
struct DeclaredSlots {
  struct Place {
    std::string Path;
    unsigned Line = 0;
    bool IsRequired = false;
  };

  std::map<std::string, Place> ByName;
  /// There may be others, whose names are not known.
  bool IsOpen = false;

  bool admits(const std::string &Name) const {
    return IsOpen || ByName.count(Name) != 0;
  }
};

using OperatorSlots = std::array<DeclaredSlots, 3>;

/// Joins the summaries of a tree. Classes and functions of one name count as
/// one, which can only add to what an operator is taken to declare.
class OperatorTable {
public:
  explicit OperatorTable(const std::map<std::string, SlotSummary> &Files);

  const OperatorSlots &slotsOf(const std::string &Type);
  /// Every type that is registered.
  std::vector<std::string> types() const;
  /// Whether some code sets \p Attribute on an operator of a type not known.
  bool mayBeSetByPass(StringRef Attribute) const;
  /// The operators whose code may run \p Unit. Empty if some are not known.
  std::set<std::string> operatorsOf(StringRef Unit) const;

private:
  struct Unit {
    std::vector<std::pair<StringRef, const CodeUnit *>> Parts;
    /// The units that derive from it or name it.
    std::vector<StringRef> Users;
    /// The operators that it is registered with; an empty type for unknown
    /// ones.
    std::set<std::string> Types;
  };
  using Visitor = llvm::function_ref<void(StringRef Path, const SlotMention &)>;

  /// Visits the declarations of \p Class and its bases. Returns the bases that
  /// the tree does not define.
  std::set<StringRef> visitDeclarations(StringRef Class, Visitor Visit) const;
  bool addFromMakers(const std::string &Type, OperatorSlots &Slots);
  bool addFromGradMakers(const std::string &Type, OperatorSlots &Slots);
  void addDefaultGradient(const std::string &Forward, OperatorSlots &Slots);

  llvm::StringMap<Unit> Units;
  llvm::StringMap<std::set<StringRef>> ClassesOf;
  /// The operators whose grad makers name a type.
  llvm::StringMap<std::set<std::string>> MadeBy;
  /// The attributes that code sets on the description of a type.
  llvm::StringMap<std::set<StringRef>> SetByPasses;
  std::map<std::string, OperatorSlots> Known;
};

} // namespace paddle_tidy

#endif
