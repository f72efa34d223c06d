#ifndef PADDLE_TIDY_TOOL_GATE_NAMEFLOW_H
#define PADDLE_TIDY_TOOL_GATE_NAMEFLOW_H

#include "matchers/syntax/Declarations.h"
#include "tool/gate/IncludeMap.h"
#include "llvm/ADT/BitVector.h"
#include <functional>
#include <set>

namespace paddle_tidy::gate {

/// Follows changed declarations by their names: to the declarations that use
/// them, in the files that can see them, and on from there. It knows no types,
/// so it errs towards too many.
class NameFlow {
public:
  /// The headers through which other files call the code of a file.
  using LinkFinder = std::function<std::vector<StringRef>(StringRef Path)>;

  /// With \p HeadersOf, it follows what a run executes: all bodies, and from a
  /// source to its callers. Without, it follows what a parse sees.
  NameFlow(const IncludeMap &Includes, IncludeScanner &Scanner,
           LinkFinder HeadersOf = nullptr)
      : Includes(Includes), Scanner(Scanner), HeadersOf(std::move(HeadersOf)) {}

  /// \p Changed means something else now, to \p Path and to its includers. If
  /// it is that file's own, it does so to its callers too.
  void start(StringRef Path, const Declaration &Changed, bool IsOwn = true);
  void run();

  /// The files that use a name whose meaning may have changed.
  std::set<StringRef> Users;
  bool hasChanged(StringRef Name) const { return Ids.contains(Name); }

private:
  using NameSet = llvm::BitVector;

  void add(const llvm::Twine &Key, NameSet &To);
  void add(const Declaration &Changed, NameSet &To);
  bool isAmong(StringRef Word, bool IsPasted, const NameSet &Names) const;
  bool isUsedIn(StringRef Text, const NameSet &Names) const;
  /// The names of the declarations in \p Text that depend on \p Names.
  NameSet derive(StringRef Text, NameSet Names);
  void show(StringRef Path, const NameSet &Names);
  void publish(StringRef Path, const NameSet &Declared);
  void visit(StringRef Path);

  const IncludeMap &Includes;
  IncludeScanner &Scanner;
  LinkFinder HeadersOf;
  llvm::StringMap<unsigned> Ids;
  bool HasStems = false;
  llvm::StringMap<NameSet> Visible;
  /// Headers come first, so that most sources are read once.
  std::set<std::pair<bool, StringRef>> Open;
};

} // namespace paddle_tidy::gate

#endif
