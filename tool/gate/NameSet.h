#ifndef PADDLE_TIDY_TOOL_GATE_NAMESET_H
#define PADDLE_TIDY_TOOL_GATE_NAMESET_H

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/StringMap.h"

namespace paddle_tidy::gate {

using llvm::StringRef;

/// Some of the keys of a NameTable.
using NameSet = llvm::BitVector;

/// Numbers the names that have changed, and tells which words use them.
class NameTable {
public:
  /// How a word stands in its code.
  struct Use {
    bool MayBeFree = true;
    bool MayBeMember = true;
    /// It is a macro's argument, to which that may paste more.
    bool MayBePasted = true;
  };

  void addFree(StringRef Name, NameSet &To);
  void addMember(StringRef Name, NameSet &To);
  /// A macro may paste it into any word that starts or ends with it.
  void addStem(StringRef Stem, NameSet &To);
  void addEverything(NameSet &To);

  bool hasEverything(const NameSet &Names) const;
  bool has(const NameSet &Names, StringRef Word, Use How) const;

private:
  using Ids = llvm::StringMap<unsigned>;

  void add(Ids &Kind, StringRef Key, NameSet &To);

  Ids Free;
  Ids Members;
  Ids Stems;
  /// The starts and ends of the free names.
  Ids Ends;
  /// The first number stands for everything.
  unsigned Count = 1;
};

} // namespace paddle_tidy::gate

#endif
