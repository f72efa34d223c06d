#include "matchers/run/Search.h"

#include "matchers/run/Changes.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/xxhash.h"

namespace paddle_tidy::model {

/// For each half of the search. A limit on time would make its result vary.
static constexpr size_t MostRuns = 1500;
static constexpr size_t MostSteps = 4'000'000;
/// A check is seldom made of more comparisons.
static constexpr size_t ComparisonsToMend = 6;

static uint64_t hashOf(const Input &Given) {
  std::vector<double> All;
  const auto Add = [&](const Numbers &List) {
    All.push_back(List.size());
    llvm::append_range(All, List);
  };
  for (const Argument &Each : Given) {
    Add(Each.Items);
    All.push_back(Each.Tensors.size());
    for (const TensorInput &Tensor : Each.Tensors) {
      Add(Tensor.Shape);
      Add(Tensor.Contents);
      All.push_back(static_cast<double>(Tensor.Type));
    }
  }
  // Two values are kept for the set's own use.
  return llvm::xxh3_64bits({reinterpret_cast<const uint8_t *>(All.data()),
                            All.size() * sizeof(double)}) >>
         1;
}

/// An empty tensor passes many checks, and tells little.
static bool isEmpty(const Trial &Tried) {
  const auto HasNothing = [](const Numbers &Shape) {
    return llvm::any_of(Shape, [](double Each) { return Each <= 0; });
  };
  return hasEmptyTensor(Tried.Given) ||
         (!Tried.Result.Shapes.empty() &&
          llvm::all_of(Tried.Result.Shapes.front(), [&](const auto &Shape) {
            return Shape && HasNothing(*Shape);
          }));
}

/// The more that it passed, the higher.
static auto progressOf(const Trial &Tried) {
  const Outcome &Result = Tried.Result;
  const bool Passes = Result.CameToEnd && !Result.BadAccess;
  return std::tuple(Passes, !isEmpty(Tried), Passes && !Result.LostSight,
                    Result.CameToEnd, Result.ReachedKernel,
                    Result.Comparisons.size());
}

namespace {
class Searcher {
public:
  explicit Searcher(OperatorCall &Call) : Call(Call), Entry(Call.Entry) {}

  SearchResult run(bool TriesLarge) {
    reachAccepted();
    const Trial Best = Trials[BestIndex];
    explore(Best);
    if (TriesLarge)
      for (const Input &Each : largeChanges(Best.Given))
        Trials.push_back({Each, Call.run(Each, /*IsLarge=*/true), true});
    return {Best, std::move(Trials)};
  }

private:
  bool isSpent() const { return Runs >= MostRuns || Steps >= MostSteps; }

  /// False if it was tried before, or may not be.
  bool attempt(const Input &Given) {
    if (isSpent() || !Seen.insert(hashOf(Given)).second)
      return false;
    Trials.push_back({Given, Call.run(Given), IsExploring});
    ++Runs;
    Steps += Trials.back().Result.Steps;
    return true;
  }

  std::vector<Input> mendsOf(const Trial &Failed) const {
    const Outcome &Result = Failed.Result;
    const std::optional<Event> &Cause =
        Result.BadAccess ? Result.BadAccess : Result.End;
    ParameterSet Blamed = Cause ? Cause->Blamed : 0;
    std::vector<Input> All;
    for (const Comparison &Each : llvm::reverse(
             llvm::ArrayRef(Result.Comparisons).take_back(ComparisonsToMend)))
      llvm::append_range(All, changesToward(Entry, Failed.Given, Each));
    if (Blamed == 0 && !Result.Comparisons.empty() && Result.End)
      Blamed = Result.Comparisons.back().Left.From.Parameters |
               Result.Comparisons.back().Right.From.Parameters;
    for (size_t Position = Failed.Given.size(); Position-- > 0;)
      if (Blamed == 0 || (Blamed & Origin::bitOf(Position)) != 0)
        llvm::append_range(All, ordinaryChanges(Entry, Failed.Given, Position));
    return All;
  }

  /// A boundary value at \p Position may be refused only because another
  /// argument no longer fits it. These inputs change that one.
  std::vector<Input> mendsAround(const Trial &Failed, size_t Position) const {
    const Outcome &Result = Failed.Result;
    if (!Result.End || Result.End->What != Event::Kind::Check ||
        Result.Comparisons.empty())
      return {};
    std::vector<Input> All =
        changesToward(Entry, Failed.Given, Result.Comparisons.back());
    // Two boundary values at once are too far-fetched.
    llvm::erase_if(All, [&](const Input &Each) {
      return !(Each[Position] == Failed.Given[Position]) ||
             hasEmptyTensor(Each) != hasEmptyTensor(Failed.Given);
    });
    return All;
  }

  bool isDone() const {
    const Trial &Best = Trials[BestIndex];
    // Another input may avoid what the model cannot see, but seldom does.
    return Best.Result.CameToEnd && !Best.Result.BadAccess && !isEmpty(Best) &&
           (!Best.Result.LostSight ||
            Trials.size() > BestIndex + MostRuns / 50);
  }

  void reachAccepted() {
    // Mending a refusal that has been mended before helps less each time.
    std::map<std::pair<const void *, unsigned>, int> TimesMended;
    const auto Times = [&](size_t Index) -> int & {
      const std::optional<Event> &End = Trials[Index].Result.End;
      const Place Where = End ? End->Way.back() : Place();
      return TimesMended[{Where.File.key(), Where.At.Line}];
    };
    struct Candidate {
      size_t Index;
      bool HasItems;
      const int *Times;
      decltype(progressOf(Trial())) Progress;
    };
    std::vector<Candidate> Open;
    const auto Try = [&](llvm::ArrayRef<Input> All) {
      for (const Input &Each : All) {
        if ((!Trials.empty() && isDone()) || !attempt(Each))
          continue;
        Open.push_back({Trials.size() - 1, !isEmpty(Trials.back()),
                        &Times(Trials.size() - 1), progressOf(Trials.back())});
        if (progressOf(Trials.back()) > progressOf(Trials[BestIndex]))
          BestIndex = Trials.size() - 1;
      }
    };
    Try(startingInputs(Entry, Call.dataTypes().front()));
    while (!Open.empty() && !isSpent() && !isDone()) {
      const auto Next = llvm::max_element(
          Open, [](const Candidate &Left, const Candidate &Right) {
            return std::tuple(Left.HasItems, -*Left.Times, Left.Progress) <
                   std::tuple(Right.HasItems, -*Right.Times, Right.Progress);
          });
      const size_t Index = Next->Index;
      Open.erase(Next);
      ++Times(Index);
      Try(mendsOf(Trials[Index]));
    }
  }

  void explore(const Trial &Accepted) {
    Runs = Steps = 0;
    IsExploring = true;
    const auto TryAll = [&](llvm::ArrayRef<Input> All) {
      for (const Input &Each : All)
        attempt(Each);
    };
    llvm::DenseSet<const Node *> Explored;
    const auto TryBoundaries = [&](const Trial &From) {
      Explored.insert(From.Result.Branches.begin(), From.Result.Branches.end());
      for (size_t Position = 0; Position < From.Given.size(); ++Position)
        for (const Input &Each : boundaryChanges(Entry, From.Given, Position))
          if (attempt(Each))
            TryAll(mendsAround(Trials.back(), Position));
    };
    TryBoundaries(Accepted);
    const size_t FirstOther = Trials.size();
    for (const Comparison &Each : Accepted.Result.Comparisons)
      TryAll(changesToward(Entry, Accepted.Given, Each));
    for (size_t Position = 0; Position < Accepted.Given.size(); ++Position)
      TryAll(ordinaryChanges(Entry, Accepted.Given, Position));
    for (size_t Index = FirstOther, End = Trials.size(); Index < End; ++Index)
      if (const Outcome &Other = Trials[Index].Result;
          Other.CameToEnd &&
          !llvm::all_of(Other.Branches, [&](const Node *Each) {
            return Explored.contains(Each);
          }))
        TryBoundaries(Trial(Trials[Index]));
  }

  OperatorCall &Call;
  const OperatorEntry &Entry;
  std::vector<Trial> Trials;
  size_t BestIndex = 0;
  bool IsExploring = false;
  llvm::DenseSet<uint64_t> Seen;
  size_t Runs = 0;
  size_t Steps = 0;
};
} // namespace

SearchResult search(OperatorCall &Call, bool TriesLarge) {
  return Searcher(Call).run(TriesLarge);
}

} // namespace paddle_tidy::model
