#ifndef PADDLE_TIDY_MATCHERS_OPERATORS_OPERATORCATALOG_H
#define PADDLE_TIDY_MATCHERS_OPERATORS_OPERATORCATALOG_H

#include "llvm/ADT/StringRef.h"
#include <map>
#include <set>
#include <string>
#include <vector>

namespace paddle_tidy {

/// What the YAML files of a tree say of its operators.
struct OperatorCatalog {
  /// Adds the operators of the file \p Name. Returns where it is not YAML, or
  /// nothing.
  std::string add(llvm::StringRef Name, llvm::StringRef Yaml);

  /// Whether the InferMeta function of \p Operator, or of its forward operator,
  /// may test \p Name: a parameter's name or position, with ".size" or ".dtype"
  /// or neither.
  bool mayTest(llvm::StringRef Operator, llvm::StringRef Name) const;

  /// The texts of the files that define InferMeta functions. Only a function
  /// that is asked about is read.
  std::vector<std::string> InferMetaSources;
  /// The operators that list an InferMeta function or a kernel, by its name.
  std::map<std::string, std::set<std::string>, std::less<>> UsersOf;
};

} // namespace paddle_tidy

#endif
