#ifndef PADDLE_TIDY_TOOL_GATE_INCLUDEMAP_H
#define PADDLE_TIDY_TOOL_GATE_INCLUDEMAP_H

#include "tool/parse/IncludeScanner.h"
#include "llvm/ADT/StringSet.h"

namespace paddle_tidy::gate {

/// Which of some files may include which, under any include directories.
class IncludeMap {
public:
  /// \p Paths must outlive it.
  IncludeMap(llvm::ArrayRef<std::string> Paths, IncludeScanner &Scanner);

  /// The files that \p Line of \p Includer may name.
  std::vector<StringRef> resolve(StringRef Includer, const Include &Line) const;
  std::vector<StringRef> includedBy(StringRef Path) const;
  llvm::ArrayRef<StringRef> includersOf(StringRef Path) const;
  /// More than that of any file that it includes, unless they form a circle.
  unsigned depthOf(StringRef Path) const;
  /// The headers beside \p Path that are parsed through it, as they need what
  /// it has declared or included.
  std::vector<StringRef> guestsOf(StringRef Path) const;

private:
  IncludeScanner &Scanner;
  llvm::StringMap<std::vector<StringRef>> ByFileName;
  llvm::StringMap<std::vector<StringRef>> Includers;
  llvm::StringSet<> SeeMacros;
  mutable llvm::StringMap<unsigned> Depths;
};

} // namespace paddle_tidy::gate

#endif
