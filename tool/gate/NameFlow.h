#ifndef PADDLE_TIDY_TOOL_GATE_NAMEFLOW_H
#define PADDLE_TIDY_TOOL_GATE_NAMEFLOW_H

#include "matchers/syntax/Declarations.h"
#include "tool/gate/IncludeMap.h"
#include "tool/gate/NameSet.h"
#include <set>

namespace paddle_tidy::gate {

/// Follows changed declarations by their names: to the declarations that use
/// them, in the files that can see them, and on from there. It knows no types,
/// so it errs towards too many.
class NameFlow {
public:
  NameFlow(const IncludeMap &Includes, IncludeScanner &Scanner)
      : Includes(Includes), Scanner(Scanner) {}
  virtual ~NameFlow() = default;

  /// \p Changed, of the file \p Path, means something else now.
  void start(StringRef Path, llvm::ArrayRef<Declaration> Changed);
  /// \p Path has begun or ceased to see \p Foreign.
  void reveal(StringRef Path, llvm::ArrayRef<Declaration> Foreign);
  void run();

  /// The files that use a name whose meaning may have changed.
  std::set<StringRef> Users;
  /// Whether \p Name is such a name in \p Path.
  bool hasChanged(StringRef Path, StringRef Name) const;

protected:
  /// Adds the plain names through which others depend on \p Changed.
  virtual void addNames(StringRef Path, const Declaration &Changed,
                        NameSet &To) = 0;
  /// Whether a changed name at the token \p Use changes \p Each for its users.
  virtual bool passesOn(const Tokens &Source, const Declaration &Each,
                        unsigned Use) const = 0;
  /// The headers through which files use \p Path without including it.
  virtual std::vector<StringRef> headersFor(StringRef Path) = 0;
  virtual bool isOfInterest(StringRef Path) = 0;

  NameTable Table;

private:
  struct File {
    NameSet Visible;
    std::optional<Tokens> Source;
    /// The declarations that have not been found to change.
    std::vector<Declaration> Rest;
  };

  /// Whether \p Each has one of \p Names at a token for which \p Counts, or in
  /// an #if around it.
  bool uses(const Tokens &Source, const Declaration &Each, const NameSet &Names,
            llvm::function_ref<bool(unsigned)> Counts) const;
  void add(StringRef Path, const Declaration &Changed, NameSet &To);
  void derive(StringRef Path, File &Read);
  void show(StringRef Path, const NameSet &Names);
  void publish(StringRef Path, const NameSet &Declared);
  void visit(StringRef Path);

  const IncludeMap &Includes;
  IncludeScanner &Scanner;
  llvm::StringMap<File> Files;
  /// By depth, so that a file has most of its names when it is read.
  std::set<std::pair<unsigned, StringRef>> Open;
};

} // namespace paddle_tidy::gate

#endif
