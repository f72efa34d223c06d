#ifndef PADDLE_TIDY_MATCHERS_PROSE_SUBJECTS_H
#define PADDLE_TIDY_MATCHERS_PROSE_SUBJECTS_H

#include "matchers/model/Claim.h"
#include "matchers/syntax/Names.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

namespace paddle_tidy::claim {

/// One step from a variable to a value: `op`, `"X"`, `dims`, `[0]`.
struct Step {
  enum class Role : std::uint8_t {
    /// A variable, field or key, which is a thing of its own.
    Selects,
    /// An element at a fixed place, or with no text at one such as `n - 1`.
    Item,
    /// How many elements there are.
    Count,
    /// Anything else that is read or computed from the thing.
    Describes
  };

  Role What;
  std::string Text;

  bool operator==(const Step &Other) const {
    return What == Other.What && Text == Other.Text;
  }
};
using Path = std::vector<Step>;

/// A thing that some code speaks of: the `x` of `len(x.shape)`.
struct Subject {
  const Code *Node = nullptr;
  /// With all that is read of it.
  const Code *Whole = nullptr;
  Path Written;
  /// As the `i` of `x[i]`.
  bool IsIndex = false;
  bool IsParameter = false;

  /// What it is made from, by any assignment before it.
  std::vector<Path> Sources{};
  /// Its own name, and then those of the things that it is merely read from.
  std::vector<std::string> Names{};
  /// The variables on the way, with its own.
  Words Variables{};
  /// The words of all names that have gone into it.
  Words Origins{};
  /// A local has gone into it that was filled out of sight.
  bool IsOpaque = false;
  /// The value of its variable, if it has had but one.
  const Code *Definition = nullptr;

  const std::string &name() const { return Names.front(); }
  bool comesFrom(const Subject &Other) const {
    return Variables.count(Other.Written.front().Text) != 0;
  }
  /// What is read of the thing in the end, such as its shape and then an item.
  Path facet() const;
};

/// The `ops` of `ops[i].inputs`.
const Code &rootOf(const Code &Value);
/// As the "X" of `Input("X")`, and no variable or field.
bool isKey(const Subject &Thing);

/// How two subjects are related, the closest first.
enum class Kin : std::uint8_t {
  /// One is the other, or a part or property of it.
  Same,
  /// Two items of one list, or an item and the length.
  Sibling,
  /// One is computed from the other.
  Derived,
  /// Something has gone into both.
  Cousin,
  None
};

Kin kinOf(const Subject &Left, const Subject &Right);

/// Finds the subjects of code, and follows each back through its function.
class SubjectFinder {
public:
  explicit SubjectFinder(const Routine &Function);

  /// As they are at the byte \p Offset.
  std::vector<Subject> subjectsOf(const Code &Value, unsigned Offset) const;
  /// The assignments to \p Variable that come before the byte \p Offset.
  llvm::ArrayRef<const Flow *> flowsInto(llvm::StringRef Variable,
                                         unsigned Offset) const;

private:
  void trace(const Path &From, unsigned Offset, unsigned Depth, bool IsRead,
             Subject &Traced) const;

  llvm::StringSet<> Parameters;
  llvm::StringMap<std::vector<const Flow *>> Flows;
};

} // namespace paddle_tidy::claim

#endif
