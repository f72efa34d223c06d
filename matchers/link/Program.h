#ifndef PADDLE_TIDY_MATCHERS_LINK_PROGRAM_H
#define PADDLE_TIDY_MATCHERS_LINK_PROGRAM_H

#include "matchers/model/Code.h"
#include "matchers/operators/Registrations.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVector.h"
#include <memory>

namespace paddle_tidy::model {

/// A kernel as `PD_REGISTER_KERNEL` names it.
struct Registration {
  Symbol Name;
  Symbol Backend;
  Symbol Layout;
  /// Its Name, and the types that it is registered for. None stands for all.
  const Node *Function = nullptr;
  llvm::ArrayRef<Node> Types;
  /// What holds them.
  const Definition *In = nullptr;
};

using Definitions = llvm::SmallVector<const Definition *, 2>;

using SharedUnit = std::shared_ptr<const Unit>;

/// What a parse with the stand-in for the registry would make of \p Written.
Definition definitionOf(const WrittenRegistration &Written, Symbol File,
                        Spot At);

/// Lowered files, joined by the names that they use. A copy shares them.
class Program {
public:
  /// The names of \p Library take the place of the tree's.
  explicit Program(Unit Library);
  /// \p Lowered with the library's names, for this program and its copies.
  SharedUnit adapt(Unit Lowered) const;
  void add(const SharedUnit &Adapted);

  /// The functions or constants that \p Name may mean in the file \p From.
  Definitions global(Symbol Name, Symbol From) const;
  /// The primary template of a class, and its specializations.
  llvm::ArrayRef<const Definition *> classes(Symbol Name) const;
  llvm::ArrayRef<const Definition *> members(Symbol Class, Symbol Name) const;
  llvm::ArrayRef<Registration> kernels() const { return Kernels; }

  /// \p Entries, and all that they may call.
  llvm::SetVector<const Definition *>
  reachedFrom(llvm::ArrayRef<const Definition *> Entries) const;
  /// Whether \p Test holds for the code of any definition.
  bool anyCode(bool (*Test)(const Node &)) const;
  bool isReplaced(Symbol Name) const;

private:
  template <typename Value>
  using BySymbol = llvm::DenseMap<const void *, Value>;

  /// The library's name for something of Paddle's, or else \p Name.
  Symbol replaced(Symbol Name) const;
  void replaceClasses(Node &Code) const;
  void index(const Definition &New);

  std::vector<SharedUnit> Units;
  /// By the last part of a name, which is the same in every namespace and era.
  llvm::StringMap<Symbol> Replacements;
  llvm::StringMap<Definitions> Globals;
  BySymbol<Definitions> Classes;
  BySymbol<Definitions> AllMembers;
  llvm::DenseMap<std::pair<const void *, const void *>, Definitions> Members;
  std::vector<Registration> Kernels;
};

} // namespace paddle_tidy::model

#endif
