#ifndef PADDLE_TIDY_MATCHERS_LINK_PROGRAM_H
#define PADDLE_TIDY_MATCHERS_LINK_PROGRAM_H

#include "matchers/model/Code.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"
#include <deque>

namespace paddle_tidy::model {

/// A kernel as `PD_REGISTER_KERNEL` names it.
struct Registration {
  Symbol Backend;
  Symbol Layout;
  /// Its Name, and the types that it is registered for. None stands for all.
  const Node *Function = nullptr;
  llvm::ArrayRef<Node> Types;
  /// What holds them.
  const Definition *In = nullptr;
};

using Definitions = llvm::SmallVector<const Definition *, 2>;

/// Lowered files, joined by the names that they use.
class Program {
public:
  /// The library comes first. Its names take the place of the tree's.
  void addLibrary(Unit Lowered);
  void add(Unit Lowered);

  /// The functions or constants that \p Name may mean in the file \p From.
  Definitions global(Symbol Name, Symbol From) const;
  /// The primary template of a class, and its specializations.
  llvm::ArrayRef<const Definition *> classes(Symbol Name) const;
  llvm::ArrayRef<const Definition *> members(Symbol Class, Symbol Name) const;
  llvm::ArrayRef<Registration> kernels(Symbol Name) const;
  bool isOfLibrary(const Definition &Any) const {
    return llvm::is_contained(LibraryFiles, Any.File);
  }

  /// The files that declare what \p Entries may reach. Once those are added,
  /// there may be more.
  std::vector<Symbol>
  filesNeededBy(llvm::ArrayRef<const Definition *> Entries) const;

private:
  template <typename Value>
  using BySymbol = llvm::DenseMap<const void *, Value>;

  /// The library's name for something of Paddle's, or else \p Name.
  Symbol replaced(Symbol Name) const;
  void replaceClasses(Node &Code) const;
  void index(const Definition &New);

  std::deque<Unit> Units;
  llvm::SmallVector<Symbol> LibraryFiles;
  /// By the last part of a name, which is the same in every namespace and era.
  llvm::StringMap<Symbol> Replacements;
  llvm::StringMap<Definitions> Globals;
  BySymbol<Definitions> Classes;
  BySymbol<Definitions> AllMembers;
  llvm::DenseMap<std::pair<const void *, const void *>, Definitions> Members;
  BySymbol<llvm::SmallVector<Registration, 1>> Kernels;
};

} // namespace paddle_tidy::model

#endif
