#ifndef PADDLE_TIDY_REWRITERS_FIX_H
#define PADDLE_TIDY_REWRITERS_FIX_H

#include "rewriters/Edit.h"
#include "llvm/ADT/Twine.h"

namespace paddle_tidy {

enum class FixKind : std::uint8_t { None, Safe, Unsafe };

/// The risk of any fix that replaces a value or a name of the author's.
inline constexpr llvm::StringLiteral ConditionMayBeWrong =
    "the message is made to agree with the check, but the check may be the "
    "side that is wrong";

/// One of two repairs that only the author can choose between.
struct Option {
  /// What is true afterwards: "the check tests '> 0'".
  std::string Outcome;
  std::vector<Edit> Edits;
};

/// Edits that mend a fault, all or none of them, or the reason that there are
/// none.
class Fix {
public:
  /// Edits that compile wherever the old code did, and change no more than an
  /// error's text and type.
  static Fix safe(std::vector<Edit> Edits) {
    return {FixKind::Safe, std::move(Edits), ""};
  }
  static Fix unsafe(std::vector<Edit> Edits, const llvm::Twine &Risk) {
    return {FixKind::Unsafe, std::move(Edits), Risk.str()};
  }
  static Fix withheld(const llvm::Twine &Reason) {
    return {FixKind::None, {}, Reason.str()};
  }
  static Fix leftToAuthor() {
    return withheld("only the author knows what was meant");
  }

  /// No fix, but those of the two that have edits are offered.
  static Fix either(Option First, Option Second);

  /// Adds a word on how it mends the fault.
  Fix withRemark(const llvm::Twine &Text) const;
  /// The code is checked again afterwards, as more may show then.
  Fix withRecheck() const;
  /// The same fix, unsafe for \p Risk if it was safe.
  Fix withRisk(const llvm::Twine &Risk) const;
  /// The same fix, laid out anew or moved. \p Sorted must be in order.
  Fix withEdits(std::vector<Edit> Sorted) const;
  /// It waits for another fix of the same code, and has no edits until then.
  Fix postponed() const { return withEdits({}); }

  FixKind kind() const { return Kind; }
  explicit operator bool() const { return Kind != FixKind::None; }
  /// Sorted and disjoint.
  const std::vector<Edit> &edits() const { return Edits; }
  const std::vector<Option> &options() const { return Options; }
  /// Why it is unsafe or withheld.
  const std::string &reason() const { return Reason; }
  const std::string &remark() const { return Remark; }
  bool isPostponed() const { return *this && Edits.empty(); }
  bool needsRecheck() const { return Recheck || isPostponed(); }

private:
  Fix(FixKind Kind, std::vector<Edit> Edits, std::string Reason);

  FixKind Kind;
  std::vector<Edit> Edits;
  std::vector<Option> Options;
  std::string Reason;
  std::string Remark;
  bool Recheck = false;
};

/// The edits that one round makes of \p Fixes: the safe ones if there are any,
/// else the unsafe ones. The others are postponed, and so is one that wants the
/// bytes of an earlier one.
std::vector<Edit> joinFixes(llvm::ArrayRef<Fix *> Fixes);

} // namespace paddle_tidy

#endif
