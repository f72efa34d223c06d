#ifndef PADDLE_TIDY_CHECKS_ENGINE_CATALOGFINDER_H
#define PADDLE_TIDY_CHECKS_ENGINE_CATALOGFINDER_H

#include "matchers/operators/OperatorCatalog.h"
#include "llvm/ADT/StringMap.h"

namespace paddle_tidy {

/// Reads the YAML files of the tree that a source lies in, once for each tree.
class CatalogFinder {
public:
  using Texts = std::map<std::string, std::string, std::less<>>;

  /// \p Replaced stand in place of the files on disk, and must outlive it.
  explicit CatalogFinder(const Texts *Replaced = nullptr)
      : Replaced(Replaced) {}

  struct Result {
    /// Null if the source has no use for one, or its tree has none.
    const OperatorCatalog *Operators = nullptr;
    /// Equal for catalogs that name operators alike.
    llvm::StringRef Fingerprint;
    /// Equal for those whose files are the same.
    llvm::StringRef Digest;
    /// Why the catalog is broken, if it is.
    std::string Error;
  };

  Result find(llvm::StringRef Path, llvm::StringRef Text);
  /// The same for the tree whose `paddle` is in \p Top.
  Result under(llvm::StringRef Top);

private:
  struct Loaded {
    Loaded(const Texts &Lists, bool HasOlderOperators,
           llvm::StringRef Generator, std::string Problem);

    OperatorCatalog Operators;
    std::string Fingerprint;
    std::string Error;
  };
  using ByDigest = std::map<std::string, Loaded>;

  const ByDigest::value_type &load(llvm::StringRef Top) const;
  /// Returns why a file below \p Directory cannot be read, or nothing.
  std::string readInto(Texts &Lists, const std::string &Directory) const;
  /// Empty if there is no such file.
  std::string textOf(const std::string &Path) const;

  const Texts *Replaced;
  llvm::StringMap<Result> ByRoot;
};

} // namespace paddle_tidy

#endif
