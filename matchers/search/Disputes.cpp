#include "matchers/search/Disputes.h"

#include "matchers/search/Changes.h"
#include "matchers/search/Search.h"

namespace paddle_tidy::model {

static bool holds(const Node &Code, const Dispute &Asked) {
  return Asked.Comparison.contains(Code.At.First) ||
         llvm::any_of(Code.Parts,
                      [&](const Node &Part) { return holds(Part, Asked); });
}

bool mayMeet(const Program &Linked, const Entry &Start, const Dispute &Asked) {
  return llvm::any_of(
      Linked.reachedFrom(startsOf(Linked, Start.last(), Start.lastKernels())),
      [&](const Definition *Each) {
        return Each->File.text() == Asked.File && holds(Each->Code, Asked);
      });
}

static bool breaksAtEdge(const Outcome &Result) {
  const auto IsOfEdge = [&](ParameterSet Blamed) {
    return (Blamed & *Result.AtEdge) != 0;
  };
  const Outcome::Verdict Verdict = Result.verdict();
  return llvm::any_of(Result.Breaks,
                      [&](const Break &Each) {
                        return IsOfEdge(Each.From.Parameters);
                      }) ||
         ((Verdict == Outcome::Verdict::Dead ||
           Verdict == Outcome::Verdict::Undefined) &&
          IsOfEdge(Result.cause()->Blamed));
}

static Edge edgeIn(const SearchResult &Found, bool IsWhole) {
  bool Breaks = false;
  bool Passes = false;
  bool Works = false;
  bool WorksIfEmpty = false;
  for (const Trial &Each : Found.Trials) {
    const Outcome &Result = Each.Result;
    if (!Result.AtEdge)
      continue;
    // An input that was at the edge before its last change may break for that.
    const bool WasAtEdge = Each.Base && Found.Trials[*Each.Base].Result.AtEdge;
    Breaks |= !WasAtEdge && breaksAtEdge(Result);
    if (!Result.passes() || !Result.Breaks.empty())
      continue;
    // An empty tensor passes much code that it never runs.
    Passes |= !hasEmptyTensor(Each.Given);
    (hasEmptyTensor(Each.Given) ? WorksIfEmpty : Works) |= !Result.LostSight;
  }
  if (Breaks)
    return !Passes && Found.Best.Result.passes() ? Edge::Breaks : Edge::Unknown;
  return (Passes ? Works : WorksIfEmpty) && IsWhole ? Edge::Works
                                                    : Edge::Unknown;
}

Edge settle(const Program &Linked, llvm::ArrayRef<Entry> Entries,
            const Dispute &Asked) {
  Machine Runner(Linked);
  Runner.Waived = &Asked;
  Edge Answer = Edge::Unknown;
  for (const Entry &Each : Entries) {
    OperatorCall Call(Runner, Each);
    if (!mayMeet(Linked, Each, Asked) || !Each.Declared.StrangeType.empty() ||
        Call.dataTypes().empty())
      continue;
    // Without its kernel, an operator can be seen to break, but not to work.
    const bool IsWhole = !Each.isListed() || !Each.lastKernels().empty();
    Answer = std::max(Answer, edgeIn(search(Call), IsWhole));
  }
  return Answer;
}

} // namespace paddle_tidy::model
