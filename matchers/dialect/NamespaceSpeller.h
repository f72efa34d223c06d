#ifndef PADDLE_TIDY_MATCHERS_DIALECT_NAMESPACESPELLER_H
#define PADDLE_TIDY_MATCHERS_DIALECT_NAMESPACESPELLER_H

#include "matchers/calls/WrittenFile.h"
#include "matchers/dialect/NamespaceLookup.h"
#include "llvm/ADT/StringSet.h"

namespace paddle_tidy {

/// Spells the error namespace for the calls of one file.
class NamespaceSpeller {
public:
  /// \p Errors is null if Paddle's headers were not found.
  NamespaceSpeller(const WrittenFile &File, const ErrorNamespace *Errors);

  /// Empty if there is no evidence at all.
  std::string spell(const Site &Check) const;
  /// \p Configured. One of Paddle's own gains the `::` that it needs at \p
  /// Check.
  std::string adapt(StringRef Configured, const Site &Check) const;
  /// An empty first name stands for a leading `::`.
  Answer resolves(llvm::ArrayRef<StringRef> Spelling, const Site &Check) const;
  Answer resolves(StringRef Spelling, const Site &Check) const;
  /// Whether the error type that \p Site spells is another library's.
  bool isRival(const ErrorCall &Site) const;

private:
  ErrorNamespace::Reach reach(llvm::ArrayRef<StringRef> Spelling,
                              const Site &Check) const;
  bool isSureOf(llvm::ArrayRef<StringRef> Spelling, const Site &Check) const;
  bool declaresScopeName(unsigned I) const;
  std::string namespacesAround(const Site &Check) const;
  llvm::ArrayRef<std::string> neighbours(const Site &Check) const;

  const WrittenFile &File;
  const Tokens &Source;
  const ErrorNamespace *Errors;
  bool HasLocalImport = false;
  mutable std::optional<std::string> Rooted;
  llvm::StringSet<> Redeclared;
  /// The spellings that typed errors use, by the namespaces around them.
  llvm::StringMap<std::vector<std::string>> InUse;
};

/// The newest spelling in \p Text that holds anywhere, such as `::phi::errors`,
/// or nothing.
std::string rootedNamespaceIn(StringRef Text);

} // namespace paddle_tidy

#endif
