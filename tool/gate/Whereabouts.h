#ifndef PADDLE_TIDY_TOOL_GATE_WHEREABOUTS_H
#define PADDLE_TIDY_TOOL_GATE_WHEREABOUTS_H

#include "tool/gate/Parts.h"
#include "tool/gate/TreeVersion.h"

namespace paddle_tidy::gate {

/// Some code, as a run of the words of its part.
struct Passage {
  Part *In = nullptr;
  Span Range;

  llvm::ArrayRef<Word> words() const {
    return llvm::ArrayRef(In->Words).slice(Range.Begin, Range.size());
  }
  /// With a few words on either side, which place even a single name.
  Passage widened() const;
  /// How many of its words the twin of its part has too.
  unsigned countKept() const;
  /// Whether most of it is on the other side too, in its place.
  bool stays() const;
  /// What the twin has between the kept words on either side of it.
  Passage counterpart() const;
  /// The share of its kept words that went to \p Other.
  double shareIn(const Passage &Other) const;
};

/// Tells where the code of some changed files went.
class Whereabouts {
public:
  Whereabouts(llvm::ArrayRef<std::string> Changed, TreeVersion &Before,
              TreeVersion &After);

  /// Both align the part that holds \p Bytes. Ask for all old passages first,
  /// so that the parts with old findings have the first choice of a twin.
  Passage oldPassage(StringRef Path, ByteRange Bytes);
  Passage newPassage(StringRef Path, ByteRange Bytes);
  /// Whether a changed file that \p Counts has the words of \p New less often
  /// than it had.
  bool wasTakenFrom(const Passage &New,
                    llvm::function_ref<bool(StringRef)> Counts);

private:
  struct File {
    StringRef Text;
    std::vector<Part> Parts;
  };
  using Versions = std::array<File, 2>;

  Versions &read(StringRef Path);
  void findMoves();
  /// Among the parts of \p Side that have no twin.
  void findNearest(Part &Single, size_t Side);

  llvm::ArrayRef<std::string> Changed;
  TreeVersion &Before;
  TreeVersion &After;
  llvm::StringMap<Versions> Files;
  /// The parts of each side that have no twin in their own file, once asked
  /// for.
  std::optional<std::array<std::vector<Part *>, 2>> Singles;
};

} // namespace paddle_tidy::gate

#endif
