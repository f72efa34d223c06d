#ifndef PADDLE_TIDY_REWRITERS_PROPOSAL_H
#define PADDLE_TIDY_REWRITERS_PROPOSAL_H

#include "rewriters/Edit.h"
#include "llvm/ADT/Twine.h"

namespace paddle_tidy {

/// Edits that mend a fault on their own, or the reason that there are none.
struct Proposal {
  std::vector<Edit> Edits;
  /// With edits, a remark on them; without, the reason.
  std::string Explanation;
  /// Why the edits are unsafe, or nothing.
  std::string Risk;

  /// A new statement, and the first token of the one that it is to precede.
  std::string Guard{};
  unsigned Guarded = 0;

  bool hasFix() const { return !Edits.empty() || !Guard.empty(); }

  static Proposal declined(const llvm::Twine &Reason) {
    return {{}, Reason.str(), ""};
  }
};

/// The edits that one round makes to a call.
struct Selection {
  std::vector<Edit> Edits;
  /// For each proposal, whether its edits are among them.
  std::vector<bool> Taken;
};

/// Takes the safe proposals if there are any, else the unsafe ones. Of two that
/// want the same bytes, the later one waits for the next round.
Selection selectProposals(llvm::ArrayRef<Proposal> Proposals);

} // namespace paddle_tidy

#endif
