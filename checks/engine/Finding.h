#ifndef PADDLE_TIDY_CHECKS_ENGINE_FINDING_H
#define PADDLE_TIDY_CHECKS_ENGINE_FINDING_H

#include "checks/engine/Level.h"
#include "matchers/model/Breach.h"
#include "rewriters/Fix.h"
#include "llvm/ADT/STLExtras.h"
#include <array>

namespace paddle_tidy {

inline StringRef nameOf(FixKind Kind) {
  return std::array{"none", "safe", "unsafe"}[static_cast<size_t>(Kind)];
}

/// The hashes by which code scanning knows a finding again.
struct Identity {
  /// Of what is tested, and of the fault. Both stay the same when the code
  /// moves, is reformatted or is partly fixed.
  std::string Condition;
  std::string Essence;

  /// Users have stored this, as part of SARIF's `paddleTidy/v1`.
  std::string fingerprint() const { return Condition + ":" + Essence; }
};

/// What had to be read to see a fault.
enum class Evidence : std::uint8_t { File, TreeIndex };

struct Note {
  std::string Message;
  /// Empty for one that stands at the faulty part of its finding.
  std::string Path{};
  unsigned Line = 0;
  unsigned Column = 0;
};

/// One fault of one call or expression.
struct Finding {
  /// An argument of an operator, and an operation that it breaks.
  struct Cause {
    std::string Operator;
    std::string Argument;
    /// The file in which the operator's code starts.
    std::string Source;
    std::string File;
    ByteRange Use;
    /// Where it would stand alone, in the file of the finding.
    unsigned Stands;
  };

  std::string Check;
  /// The whole call or expression.
  ByteRange Bytes;
  std::string Message;
  /// The faulty part, at which the notes stand.
  unsigned FaultOffset;
  Level Severity;
  Identity Hashes;
  /// One fix may mend several findings of a call. Each of them holds it.
  Fix Remedy;
  Evidence Basis;
  std::string Clue{};
  /// The text of the call's message. A null byte or a
  /// placeholder stands for each value.
  std::string Said{};
  /// From an operator's declaration to the fault.
  std::vector<Note> Trail{};
  /// Of a finding of the search: the operator, and the call that shows it.
  std::string Operator{};
  model::Reproducer Witness{};
  /// All that such a finding stands for.
  std::vector<Cause> Causes{};

  /// The last one says why a fix is withheld or unsafe.
  std::vector<Note> notes() const {
    std::vector<Note> Notes = Trail;
    if (!Clue.empty())
      Notes.push_back({Clue});
    if (!Remedy.remark().empty())
      Notes.push_back({Remedy.remark()});
    for (const Option &Each : Remedy.options())
      Notes.push_back({"one repair: " + Each.Outcome});
    if (!Remedy.reason().empty())
      Notes.push_back(
          {(Remedy ? "the fix is unsafe: " : "no fix: ") + Remedy.reason()});
    return Notes;
  }
};

/// The edits to show with \p Found, which is one of the sorted findings \p All.
/// The first finding that a fix mends shows it.
inline llvm::ArrayRef<Edit> editsToShow(llvm::ArrayRef<Finding> All,
                                        const Finding &Found) {
  for (const Finding &Earlier :
       llvm::reverse(All.take_front(&Found - All.data()))) {
    if (Earlier.Bytes.Begin != Found.Bytes.Begin)
      break;
    if (Earlier.Remedy.edits() == Found.Remedy.edits())
      return {};
  }
  return Found.Remedy.edits();
}

} // namespace paddle_tidy

#endif
