#include "rewriters/Proposal.h"

#include "llvm/ADT/STLExtras.h"

namespace paddle_tidy {

Selection selectProposals(llvm::ArrayRef<Proposal> Proposals) {
  const bool HasSafe = llvm::any_of(Proposals, [](const Proposal &Each) {
    return Each.hasFix() && Each.Risk.empty();
  });
  Selection Result;
  for (const Proposal &Each : Proposals) {
    const bool Fits = Each.hasFix() && Each.Risk.empty() == HasSafe &&
                      llvm::none_of(Each.Edits, [&](const Edit &New) {
                        return overlapsAny(New.Bytes, Result.Edits);
                      });
    Result.Taken.push_back(Fits);
    // The first proposal wraps the message, so at one offset it comes last.
    if (Fits)
      Result.Edits.insert(Result.Edits.begin(), Each.Edits.begin(),
                          Each.Edits.end());
  }
  sortEdits(Result.Edits);
  return Result;
}

} // namespace paddle_tidy
