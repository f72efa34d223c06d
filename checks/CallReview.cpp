#include "checks/CallReview.h"

#include "checks/Fingerprint.h"
#include "llvm/ADT/STLExtras.h"

namespace paddle_tidy {

void CallReview::ask(const Rule &Asked, Suppressions &Silenced) {
  std::optional<Fault> Wrong = Asked.inspect(File, Check);
  if (!Wrong)
    return;
  if (Silenced.covers(Asked.name(), File.Source.bytes(Check.Range).Begin)) {
    Forbidden.insert(Wrong->Mend);
    return;
  }
  if (Wrong->Mend != Repair::Own)
    Wanted.insert(Wrong->Mend);
  Faults.emplace_back(&Asked, std::move(*Wrong));
}

static void describeFix(Finding &Found, unsigned At, const Outcome &Result,
                        const std::string &Risk) {
  if (!Result.Done) {
    Found.Notes.push_back({At, "no fix: " + Result.Explanation});
    return;
  }
  if (!Result.Explanation.empty())
    Found.Notes.push_back({At, Result.Explanation});
  Found.Fix = Risk.empty() ? FixKind::Safe : FixKind::Unsafe;
  if (Found.Fix == FixKind::Unsafe)
    Found.Notes.push_back({At, "the fix is unsafe: " + Risk});
}

/// Whether new line breaks could part a NOLINT from the call that it covers.
static bool dependsOnLines(const Tokens &Source, const Call &Check) {
  const unsigned Begin = Source.bytes(Check.Range).Begin;
  const StringRef Before = Source.text().take_front(Begin);
  const StringRef Above = Before.rsplit('\n').first;
  return Source.text().substr(Begin).split('\n').first.contains("NOLINT") ||
         (!Source[Check.Range.Begin].StartsLine &&
          Above.substr(Above.rfind('\n') + 1).contains("NOLINTNEXTLINE"));
}

/// The sorted ranges that the fixes of the calls inside \p Whole replace. A fix
/// that is in the way of \p Outer gives way until the next round.
static std::vector<ByteRange>
settleInnerFixes(ByteRange Whole, llvm::ArrayRef<Edit> Outer,
                 llvm::MutableArrayRef<Finding> Later) {
  std::vector<ByteRange> Ranges;
  for (Finding &Inner : llvm::reverse(Later)) {
    if (!Whole.contains(Inner.Bytes.Begin))
      break;
    if (Inner.Fix != FixKind::None && overlapsAny(Inner.Bytes, Outer)) {
      Inner.Edits.clear();
      Inner.Deferred = Inner.Unsettles = true;
    }
    for (const Edit &Each : Inner.Edits)
      if (Each.Bytes.Begin > Whole.Begin && Each.Bytes.End <= Whole.End)
        Ranges.push_back(Each.Bytes);
  }
  llvm::sort(Ranges, [](ByteRange Left, ByteRange Right) {
    return Left.Begin < Right.Begin;
  });
  return Ranges;
}

std::vector<Finding>
CallReview::conclude(llvm::MutableArrayRef<Finding> Later,
                     const clang::format::FormatStyle *Style) const {
  if (Faults.empty())
    return {};
  const Tokens &Source = File.Source;
  const Plan Joint =
      Wanted.empty() ? Plan() : planRepairs(File, Check, Wanted, Forbidden);
  std::vector<Proposal> Proposals{{Joint.Edits, "", Joint.Risk}};
  const StringRef Untouchable = whyNoEdits(File, Check);
  for (const auto &[Asked, Wrong] : Faults)
    if (Wrong.Mend == Repair::Own)
      Proposals.push_back(Untouchable.empty()
                              ? Asked->propose(File, Check)
                              : Proposal::declined(Untouchable));
  const Selection Chosen = selectProposals(Proposals);
  const ByteRange Whole = Source.bytes(Check.Range);
  std::vector<Edit> Edits = layOut(
      File, Check, Chosen.Edits, settleInnerFixes(Whole, Chosen.Edits, Later),
      dependsOnLines(Source, Check) ? nullptr : Style);

  for (const auto &[Proposed, IsTaken] : llvm::zip(Proposals, Chosen.Taken))
    if (IsTaken && !Proposed.Guard.empty())
      Edits.insert(Edits.begin(),
                   layOutGuard(File, Proposed.Guarded, Proposed.Guard, Style));

  std::vector<Finding> Findings;
  size_t LastOwn = 0;
  for (const auto &[Asked, Wrong] : Faults) {
    const size_t Index = Wrong.Mend == Repair::Own ? ++LastOwn : 0;
    const Proposal &Proposed = Proposals[Index];
    Finding &Found = Findings.emplace_back();
    Found.Check = Asked->name();
    Found.Bytes = Whole;
    Found.NeedsIndex = Check.is(Construct::Slot);
    Found.Message = Wrong.Message;
    describeFix(Found, Source[Wrong.At].Bytes.Begin,
                Index == 0 ? Joint.Outcomes.at(Wrong.Mend)
                           : Outcome{Proposed.hasFix(), Proposed.Explanation},
                Proposed.Risk);
    identify(Found, File, Check, Wrong);
    if (Found.Fix == FixKind::None)
      continue;
    Found.Deferred = !Chosen.Taken[Index];
    Found.Unsettles = Found.Deferred || Wrong.Unsettles;
    if (!Found.Deferred)
      Found.Edits = std::exchange(Edits, {});
  }
  return Findings;
}

} // namespace paddle_tidy
