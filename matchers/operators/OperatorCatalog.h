#ifndef PADDLE_TIDY_MATCHERS_OPERATORS_OPERATORCATALOG_H
#define PADDLE_TIDY_MATCHERS_OPERATORS_OPERATORCATALOG_H

#include "matchers/operators/OperatorEntry.h"
#include "llvm/ADT/STLExtras.h"
#include <map>
#include <set>
#include <string>
#include <vector>

namespace paddle_tidy {

/// What the YAML files of a tree say of its operators.
struct OperatorCatalog {
  /// Adds the operators of the file \p Path. Returns where it is not YAML, or
  /// nothing.
  std::string add(llvm::StringRef Path, llvm::StringRef Yaml);

  /// Reads which gradients get zeros from \p Python, a source of the generator
  /// of Paddle's autograd. The YAML does not say.
  void readFilling(llvm::StringRef Python);

  auto entries() const {
    return llvm::concat<const OperatorEntry>(Forward, Gradients);
  }
  /// Null if there is none of that name.
  const OperatorEntry *find(llvm::StringRef Name) const;

  /// The forward operators on dense tensors. Of two with one name, Python calls
  /// the first.
  std::vector<OperatorEntry> Forward;
  /// Their gradients, in the same way.
  std::vector<OperatorEntry> Gradients;
  /// The tree maps older operators, which have checks of their own, to kernels.
  bool HasOlderOperators = false;
  /// The operators that list an InferMeta function or a kernel, by its name.
  std::map<std::string, std::set<std::string>, std::less<>> UsersOf;
};

} // namespace paddle_tidy

#endif
