#include "matchers/search/Remedies.h"

#include "matchers/search/Changes.h"
#include "matchers/search/Prescriber.h"
#include "llvm/ADT/Sequence.h"

namespace paddle_tidy::model {

/// A longer guard is not one that a person would write.
static constexpr size_t MostDemands = 2;
/// In the search for a working input that a guard refuses.
static constexpr size_t MostRuns = 300;

/// Paddle takes a tensor of rank 0 in many places where it misreads its shape.
static bool mayWorkAsScalar(const Cause *Why) {
  const Trial &Tried = *Why->Witness;
  return Why->Broken.What == Need::Length && Tried.Result.CameToEnd &&
         llvm::any_of(
             Tried.Given[Why->Parameter].Tensors,
             [](const TensorInput &Each) { return Each.Shape.empty(); });
}

static bool isNegative(const Argument &Given) {
  return llvm::any_of(Given.Items, [](double Each) { return Each < 0; });
}

/// Whether an attribute cuts a size into parts, and is not meant to be
/// negative: no code asks for its sign, and a negative one breaks the operator,
/// or else is never seen to the end.
static bool dividesSize(const Entry &Start, const SearchResult &Found,
                        const Cause &Why) {
  const ParameterSet Own = Origin::bitOf(Why.Parameter);
  const ParameterSet Dividend = Why.Broken.Dividend;
  // `(n + block - 1) / block` rounds up only for a positive block.
  bool IsSize = (Dividend & Own) != 0;
  for (const auto &[Position, Each] : llvm::enumerate(Why.Witness->Given))
    IsSize |= !Each.Tensors.empty() && (Dividend & Origin::OfContents) == 0 &&
              (Dividend & Origin::bitOf(Position)) != 0;
  bool Breaks = false;
  bool Works = false;
  for (const Trial &Each : Found.Trials) {
    const Outcome &Result = Each.Result;
    if (!isNegative(Each.Given[Why.Parameter]) || !Each.Base ||
        Each.Position != Why.Parameter)
      continue;
    const Outcome::Verdict Verdict = Result.verdict();
    Breaks |=
        Verdict == Outcome::Verdict::Dead ||
        (Result.CameToEnd && (Result.BadAccess || !Result.Breaks.empty()));
    Works |= Verdict == Outcome::Verdict::Accepted &&
             (Result.ReachedKernel || Start.backend() == "cpu");
  }
  return IsSize && Why.kind(Start.Declared) == Need::Divisor &&
         Why.Broken.From.Exact.What == Path::Part::Item &&
         !isAskedForSign(Found.Trials, Why.Parameter) && (Breaks || !Works);
}

Prescriber::Prescriber(const Entry &Start, OperatorCall &Call,
                       OperatorCall *OnCpu, const SearchResult &Found,
                       llvm::ArrayRef<Cause> All, const Cause &Sought)
    : Start(Start), Call(Call), OnCpu(OnCpu), Trials(Found.Trials),
      Sought(Sought), IsPositive(dividesSize(Start, Found, Sought)),
      Depth(Start.lastKernels().empty() ? 1 : 2),
      Function(*Sought.Broken.Way[Depth].In), Words(Start, Function) {
  const auto IsAlike = [&](const Cause &Each) {
    return Each.kind(Start.Declared) == Sought.kind(Start.Declared) &&
           Each.Broken.Way.size() > Depth &&
           Each.Broken.Way[Depth].In == &Function;
  };
  for (const Cause &Each : All)
    if (IsAlike(Each) && Each.Parameter == Sought.Parameter)
      Witnesses.push_back(&Each);
  // What another argument breaks at the same place shows how the two relate.
  for (const Cause &Each : All)
    if (IsAlike(Each) && Each.Parameter != Sought.Parameter &&
        llvm::any_of(Witnesses,
                     [&](const Cause *One) { return One->isAt(Each); }))
      Related.push_back(&Each);
  for (const Trial &Each : Found.Trials)
    if (works(Each.Given, Each.Result))
      Working.push_back(&Each);
}

Remedy Prescriber::prescribe() {
  Remedy New;
  New.File = Function.File.text();
  New.IsPositive = IsPositive;
  if (Working.empty() || llvm::any_of(Witnesses, mayWorkAsScalar))
    return New;
  New.Before = placeOf({});
  New.Empty = outputsToLeaveEmpty();
  New.IsInputValid = isValidWhenEmpty();
  if (onlyForwards())
    New.Obstacle = "the guard belongs in the function that this one hands its "
                   "arguments to";
  // What a gradient cannot take is for the forward operator to refuse.
  if (New.IsInputValid || Start.Gradient)
    return New;
  std::vector<Demand> Chosen = choose();
  while (!Chosen.empty() && findsCounterexample(Chosen))
    Chosen = choose();
  if (Chosen.empty())
    return New;
  New.IsPositive |= Chosen.front().Kind == Relation::Greater;
  if (New.Obstacle.empty())
    New.Obstacle = obstacleTo(Chosen);
  New.Before = placeOf(Chosen);
  for (const Demand &Each : Chosen)
    New.Demands.push_back(Words.spell(Each).value_or(Remedy::Demand()));
  return New;
}

bool Prescriber::works(const Input &Given, const Outcome &Result) const {
  return !Result.IsLarge &&
         (Result.IsMisreadIdle || (Result.passes() && Result.Breaks.empty())) &&
         !(IsPositive && isNegative(Given[Sought.Parameter]));
}

std::vector<Demand> Prescriber::choose() const {
  std::vector<Demand> Harmless =
      demandsFor(Sought.kind(Start.Declared), Start.Declared, Sought.Parameter,
                 Sought.Witness->Given);
  llvm::erase_if(Harmless,
                 [&](const Demand &Each) { return !isHarmless(Each); });
  std::vector<const Cause *> Left = Witnesses;
  std::vector<Demand> Chosen;
  while (!Left.empty() && !Harmless.empty() && Chosen.size() < MostDemands) {
    const auto Stops = [](const Demand &Tried) {
      return [&](const Cause *Each) {
        return !Tried.holdsFor(Each->Witness->Given).value_or(true);
      };
    };
    const auto Worth = [&](const Demand &Tried) {
      return std::pair(llvm::count_if(Left, Stops(Tried)),
                       llvm::count_if(Related, Stops(Tried)));
    };
    Chosen.push_back(*llvm::max_element(
        Harmless, [&](const Demand &One, const Demand &Other) {
          return Worth(One) < Worth(Other);
        }));
    llvm::erase_if(Left, Stops(Chosen.back()));
  }
  if (!Left.empty())
    return {};
  // The bounds on a rank come in rising order.
  for (const Demand &Each : Harmless)
    if (Chosen.size() == 1 && Each.Left.What == Chosen[0].Left.What &&
        Each.Right.What == Measure::Kind::Constant &&
        Each.Right.Index > Chosen[0].Right.Index && leavesLowRank(Chosen))
      Chosen = {Each};
  return Chosen;
}

bool Prescriber::addIfWorking(OperatorCall &Where, const Input &Given) {
  if (Runs++ >= MostRuns)
    return false;
  Outcome Result = Where.run(Given);
  if (!works(Given, Result))
    return false;
  Counterexamples.push_back({Given, std::move(Result)});
  Working.push_back(&Counterexamples.back());
  return true;
}

bool Prescriber::findsCounterexample(llvm::ArrayRef<Demand> Chosen) {
  // A witness may work once another argument suits it, as a lower rank does
  // with a lower axis. The last witnesses are the least extreme.
  std::vector<Input> Seeds{Witnesses.back()->Witness->Given,
                           Witnesses.front()->Witness->Given};
  // Paddle often gives a tensor of rank 0 the axes 0 and -1.
  if (Sought.Broken.What == Need::Axis)
    for (const double Axis : {0, -1}) {
      Input &Scalar = Seeds.emplace_back(Working.front()->Given);
      Scalar[Sought.Parameter].Items = {Axis};
      for (Argument &Each : Scalar)
        for (TensorInput &Tensor : Each.Tensors)
          Tensor.Shape.clear();
      if (!lets(Chosen, Scalar) && addIfWorking(Call, Scalar))
        return true;
    }
  for (const Input &Seed : llvm::reverse(Seeds))
    for (const size_t Position : llvm::seq(Seed.size()))
      for (const Input &Near : ordinaryChanges(Start.Declared, Seed, Position))
        if (Position != Sought.Parameter && !lets(Chosen, Near) &&
            addIfWorking(Call, Near))
          return true;
  // What the CPU takes is valid, whatever becomes of it on this device.
  return OnCpu && llvm::any_of(Trials, [&](const Trial &Each) {
           return !Each.Result.IsLarge && !lets(Chosen, Each.Given) &&
                  (!Each.Result.End || Each.Result.End->kills()) &&
                  addIfWorking(*OnCpu, Each.Given);
         });
}

Remedy remedyFor(const Entry &Start, OperatorCall &Call, OperatorCall *OnCpu,
                 const SearchResult &Found, llvm::ArrayRef<Cause> All,
                 const Cause &Sought) {
  const size_t Depth = Start.lastKernels().empty() ? 1 : 2;
  // The length of an output list is computed before any guard could run.
  if (Sought.Broken.Way.size() <= Depth ||
      Sought.Broken.Way[Depth].File.text().ends_with(".yaml"))
    return {};
  return Prescriber(Start, Call, OnCpu, Found, All, Sought).prescribe();
}

} // namespace paddle_tidy::model
