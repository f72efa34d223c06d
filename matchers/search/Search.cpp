#include "matchers/search/Search.h"

#include "matchers/search/Changes.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/xxhash.h"

namespace paddle_tidy::model {

/// For each half of the search. A limit on time would make its result vary.
static constexpr size_t MostRuns = 1500;
static constexpr size_t MostSteps = 4'000'000;
/// A check is seldom made of more comparisons.
static constexpr size_t ComparisonsToMend = 6;
/// Of an input that opens new code.
static constexpr size_t MostMends = 3;
/// The later ones of those inputs get only boundary values.
static constexpr size_t MostFullBases = 4;

static uint64_t hashOf(const Input &Given) {
  llvm::SmallVector<double, 128> All;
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
  const bool Passes = Result.passes();
  return std::tuple(Passes, !isEmpty(Tried), Passes && !Result.LostSight,
                    Result.CameToEnd, Result.ReachedKernel,
                    Result.Comparisons.size());
}

namespace {
class Searcher {
public:
  explicit Searcher(OperatorCall &Call) : Call(Call), Entry(Call.Entry) {}

  SearchResult run(bool TriesLarge) {
    // A vector that grew would copy every outcome, as their moves may throw.
    Trials.reserve(3 * MostRuns);
    reachAccepted();
    const Trial Best = Trials[BestIndex];
    explore();
    if (TriesLarge)
      for (const Input &Each : largeChanges(Entry, Best.Given, Call.isOnGpu()))
        Trials.push_back({Each, Call.run(Each, /*IsLarge=*/true)});
    return {Best, std::move(Trials)};
  }

private:
  bool isSpent() const { return Runs >= MostRuns || Steps >= MostSteps; }

  /// False if it was tried before, or may not be.
  bool attempt(const Input &Given, std::optional<size_t> Base = std::nullopt,
               size_t Position = 0) {
    if (isSpent())
      return false;
    const auto [Last, IsNew] = Seen.try_emplace(hashOf(Given), Trials.size());
    if (!IsNew && Last->second >= FirstOfHalf)
      return false;
    // What the first half tried counts again, now as a change of another input.
    Trials.push_back({Given,
                      IsNew ? Call.run(Given) : Trials[Last->second].Result,
                      Base, Position});
    Last->second = Trials.size() - 1;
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
    // Of the options that a text was compared with, the first is the usual one.
    for (const Comparison &Each : Result.Comparisons)
      if (const Path Own = Each.Left.From.Exact;
          Each.OfLists && Own.What == Path::Part::Length &&
          Failed.Given[Own.Parameter].Items.empty() &&
          Entry.Parameters[Own.Parameter].What ==
              OperatorEntry::Parameter::Kind::Text)
        llvm::append_range(All, changesToward(Entry, Failed.Given, Each));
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
    if (!Result.End || Result.End->What > Event::Kind::LibraryCheck ||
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
    return Best.Result.passes() && !isEmpty(Best) &&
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

  /// Sets each argument of the trial \p Base to its boundary values.
  void tryBoundaries(size_t Base, bool OnlyEmpty = false) {
    const Input From = Trials[Base].Given;
    for (size_t Position = 0; Position < From.size(); ++Position)
      for (const Input &Each : boundaryChanges(Entry, From, Position))
        if ((!OnlyEmpty || hasEmptyTensor(Each)) &&
            attempt(Each, Base, Position))
          for (const Input &Mended : mendsAround(Trials.back(), Position))
            attempt(Mended, Base, Position);
  }

  /// Gives each argument of the trial \p Base its other ordinary values, and
  /// those that its run was compared with.
  void tryOthers(size_t Base) {
    const Trial From = Trials[Base];
    for (size_t Position = 0; Position < From.Given.size(); ++Position)
      for (const Input &Each : ordinaryChanges(Entry, From.Given, Position))
        attempt(Each, Base, Position);
    for (const Comparison &Tested : From.Result.Comparisons)
      for (const Input &Each : changesToward(Entry, From.Given, Tested))
        attempt(
            Each, Base,
            std::mismatch(Each.begin(), Each.end(), From.Given.begin()).first -
                Each.begin());
  }

  size_t newBranchesOf(const Trial &Tried) const {
    return llvm::count_if(Tried.Result.Branches, [&](const Node *Each) {
      return !Explored.contains(Each);
    });
  }

  /// A trial that passes, made from the one at \p Index by mending what its
  /// other arguments are refused for.
  std::optional<size_t> settle(size_t Index) {
    const size_t Position = Trials[Index].Position;
    for (size_t Round = 0; Round < MostMends; ++Round) {
      const Trial From = Trials[Index];
      if (From.Result.passes() || !From.Result.End)
        break;
      for (const Input &Each : mendsAround(From, Position))
        if (attempt(Each) &&
            progressOf(Trials.back()) > progressOf(Trials[Index]))
          Index = Trials.size() - 1;
    }
    return Trials[Index].Result.passes() && !isEmpty(Trials[Index])
               ? std::optional(Index)
               : std::nullopt;
  }

  void explore() {
    Runs = Steps = 0;
    FirstOfHalf = Trials.size();
    Seen[hashOf(Trials[BestIndex].Given)] = FirstOfHalf;
    std::vector<size_t> Open{BestIndex};
    for (size_t Bases = 0; !Open.empty() && !isSpent();) {
      const auto Next = llvm::max_element(Open, [&](size_t Left, size_t Right) {
        return newBranchesOf(Trials[Left]) < newBranchesOf(Trials[Right]);
      });
      const size_t Index = *Next;
      Open.erase(Next);
      if (Bases > 0 && newBranchesOf(Trials[Index]) == 0)
        break;
      const std::optional<size_t> Base = Bases == 0 ? Index : settle(Index);
      for (const size_t Each : {Index, Base.value_or(Index)})
        Explored.insert(Trials[Each].Result.Branches.begin(),
                        Trials[Each].Result.Branches.end());
      if (!Base)
        continue;
      tryBoundaries(*Base);
      // From there, one change can make a computed size zero.
      if (attempt(smallest(Trials[*Base].Given)) &&
          Trials.back().Result.passes())
        tryBoundaries(Trials.size() - 1, /*OnlyEmpty=*/true);
      const size_t FirstOther = Trials.size();
      if (Bases++ < MostFullBases)
        tryOthers(*Base);
      llvm::append_range(Open, llvm::seq(FirstOther, Trials.size()));
    }
  }

  OperatorCall &Call;
  const OperatorEntry &Entry;
  std::vector<Trial> Trials;
  size_t BestIndex = 0;
  /// The last trial of each input, by its hash.
  llvm::DenseMap<uint64_t, size_t> Seen;
  size_t FirstOfHalf = 0;
  /// The branches of the inputs that the search has gone on from.
  llvm::DenseSet<const Node *> Explored;
  size_t Runs = 0;
  size_t Steps = 0;
};
} // namespace

SearchResult search(OperatorCall &Call, bool TriesLarge) {
  return Searcher(Call).run(TriesLarge);
}

} // namespace paddle_tidy::model
