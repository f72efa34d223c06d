#include "matchers/search/Remedies.h"

#include "matchers/search/Changes.h"
#include "matchers/search/StageWords.h"
#include "llvm/ADT/Sequence.h"
#include <deque>

namespace paddle_tidy::model {

/// A longer guard is not one that a person would write.
static constexpr size_t MostDemands = 2;
/// In the search for a working input that a guard refuses.
static constexpr size_t MostRuns = 300;

static bool isEmpty(const std::vector<std::optional<Numbers>> &Output) {
  return Output.size() == 1 &&
         llvm::is_contained(Output.front().value_or(Numbers()), 0);
}

/// Paddle supports empty tensors, so an empty result is no error, and nor is a
/// launch with nothing to work on.
static bool hasNothingToDo(const Cause *Why) {
  return llvm::any_of(Why->Witness->Result.Inferred, isEmpty) ||
         (Why->Effect && Why->Effect->What == Event::Kind::EmptyLaunch);
}

static bool lets(llvm::ArrayRef<Demand> Guard, const Input &Given) {
  return llvm::all_of(Guard, [&](const Demand &Each) {
    return Each.holdsFor(Given).value_or(false);
  });
}

/// Whether the length that it needs is the same for every input.
static bool needsFixedLength(const Cause *Why) {
  return Why->Broken.From.Exact.What == Path::Part::Length
             ? Why->Broken.IsLiteral
             : Why->Effect &&
                   Why->Effect->Blamed == Origin::bitOf(Why->Parameter) &&
                   Why->Effect->IsAtFixedPlace;
}

/// Of a part of \p Code from the offset \p From on that \p Fits, or UINT_MAX.
static unsigned firstOffset(const Node &Code, unsigned From,
                            llvm::function_ref<bool(const Node &)> Fits) {
  unsigned First =
      Code.At.First >= From && Fits(Code) ? Code.At.First : UINT_MAX;
  for (const Node &Part : Code.Parts)
    First = std::min(First, firstOffset(Part, From, Fits));
  return First;
}

static unsigned firstChange(const Node &Code, int64_t Slot) {
  return firstOffset(Code, 0, [&](const Node &Each) {
    return (Each.is(Op::Assign) || Each.is(Op::Update)) &&
           Each[0].is(Op::Local) && Each[0].Number == Slot;
  });
}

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

/// Whether an attribute cuts a size into parts, and nothing shows that it may
/// be negative: no code asks for its sign, and no such input is seen to the
/// end.
static bool dividesSize(const Entry &Start, const SearchResult &Found,
                        const Cause &Why) {
  const ParameterSet Own = Origin::bitOf(Why.Parameter);
  const ParameterSet Dividend = Why.Broken.Dividend;
  // `(n + block - 1) / block` rounds up only for a positive block.
  bool IsSize = (Dividend & Own) != 0;
  for (const auto &[Position, Each] : llvm::enumerate(Why.Witness->Given))
    IsSize |= !Each.Tensors.empty() && (Dividend & Origin::OfContents) == 0 &&
              (Dividend & Origin::bitOf(Position)) != 0;
  return IsSize && Why.kind(Start.Declared) == Need::Divisor &&
         Why.Broken.From.Exact.What == Path::Part::Item &&
         llvm::none_of(Found.Trials, [&](const Trial &Each) {
           return (Each.Result.AskedForSign & Own) != 0 ||
                  (isNegative(Each.Given[Why.Parameter]) &&
                   Each.Result.verdict() == Outcome::Verdict::Accepted &&
                   Each.Result.Breaks.empty() &&
                   (Each.Result.ReachedKernel || Start.backend() == "cpu"));
         });
}

namespace {
class Prescriber {
public:
  Prescriber(const Entry &Start, OperatorCall &Call, OperatorCall *OnCpu,
             const SearchResult &Found, llvm::ArrayRef<Cause> All,
             const Cause &Sought)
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
    const std::vector<const Cause *> Own = Witnesses;
    for (const Cause &Each : All)
      if (IsAlike(Each) && Each.Parameter != Sought.Parameter &&
          llvm::any_of(Own, [&](const Cause *One) { return One->isAt(Each); }))
        Related.push_back(&Each);
    for (const Trial &Each : Found.Trials)
      if (works(Each.Given, Each.Result))
        Working.push_back(&Each);
  }

  Remedy prescribe() {
    Remedy New;
    New.File = Function.File.text();
    New.IsPositive = IsPositive;
    if (Working.empty() || llvm::any_of(Witnesses, mayWorkAsScalar))
      return New;
    New.Before = UINT_MAX;
    for (const Cause *Each : Witnesses)
      New.Before = std::min(New.Before, Each->Broken.Way[Depth].At.First);
    New.Empty = outputsToLeaveEmpty();
    New.IsInputValid = Sought.kind(Start.Declared) == Need::Elements &&
                       llvm::any_of(Witnesses, hasNothingToDo);
    // What a gradient cannot take is for the forward operator to refuse.
    if (New.IsInputValid || Start.Gradient)
      return New;
    std::vector<Demand> Chosen = choose();
    while (!Chosen.empty() && findsCounterexample(Chosen))
      Chosen = choose();
    if (Chosen.empty())
      return New;
    New.IsPositive |= Chosen.front().Kind == Relation::Greater;
    New.Obstacle = obstacleTo(Chosen);
    New.Before = hoisted(Chosen, New.Before);
    for (const Demand &Each : Chosen) {
      New.Demands.push_back(Words.spell(Each).value_or(Remedy::Demand()));
      for (const Measure &Taken : {Each.Left, Each.Right})
        if (Taken.What != Measure::Kind::Constant)
          New.Before = std::min(
              New.Before,
              firstChange(Function.Code,
                          Words.parameterFor(Taken.Parameter)->Number));
    }
    return New;
  }

private:
  bool works(const Input &Given, const Outcome &Result) const {
    return !Result.IsLarge &&
           (Result.IsMisreadIdle ||
            (Result.passes() && Result.Breaks.empty())) &&
           !(IsPositive && isNegative(Given[Sought.Parameter]));
  }

  StringRef obstacleTo(llvm::ArrayRef<Demand> Chosen) const {
    if (Depth > 1 && llvm::any_of(Trials, [&](const Trial &Each) {
          return !Each.Result.ReachedKernel && !lets(Chosen, Each.Given) &&
                 Each.Base && Each.Position == Sought.Parameter &&
                 Each.Result.verdict() == Outcome::Verdict::Dead;
        }))
      return "the guard belongs in the InferMeta, which such an input can "
             "break first";
    const std::vector<Node> &Body = Function.Code.body().Parts.back().Parts;
    const bool OnlyForwards =
        Sought.Broken.Way.size() > Depth + 1 &&
        Sought.Broken.Way[Depth + 1].File == Function.File &&
        Body.size() == 1 && (Body[0].is(Op::Call) || Body[0].is(Op::Return));
    return OnlyForwards ? "the guard belongs in the function that this one "
                          "hands its arguments to"
                        : "";
  }

  /// A guard reads best before the first mention of its tensor. One that
  /// reads a dimension stays after the checks of the rank.
  unsigned hoisted(llvm::ArrayRef<Demand> Chosen, unsigned Before) const {
    const Node *Own = Words.parameterFor(Sought.Parameter);
    if (!Own || Sought.Witness->Given[Sought.Parameter].Tensors.empty() ||
        Start.Declared.Parameters[Sought.Parameter].IsList ||
        llvm::any_of(Chosen, [](const Demand &Each) {
          return Each.Left.What == Measure::Kind::Dimension ||
                 Each.Right.What != Measure::Kind::Constant;
        }))
      return Before;
    const unsigned Mention =
        firstOffset(Function.Code.body(), 0, [&](const Node &Each) {
          return Each.is(Op::Local) && Each.Number == Own->Number;
        });
    const unsigned Return =
        firstOffset(Function.Code.body(), Mention, [](const Node &Each) {
          return Each.is(Op::Return) || Each.is(Op::Throw);
        });
    return Return < Before ? Before : std::min(Mention, Before);
  }

  std::vector<Remedy::Output> outputsToLeaveEmpty() const {
    const auto HasEmptyResult = [](const Trial &Tried) {
      return !Tried.Result.Inferred.empty() &&
             llvm::all_of(Tried.Result.Inferred, isEmpty);
    };
    const auto StaysAsItWas = [&](const Trial *Tried) {
      const Outcome &Result = Tried->Result;
      const auto &First = Result.Inferred.front();
      return First.size() == 1 && First.front() &&
             (!isEmpty(First) || (HasEmptyResult(*Tried) &&
                                  Result.Inferred == Result.Written.Shapes));
    };
    const std::vector<OperatorEntry::Output> &Outputs = Start.last().Outputs;
    // Any of several gradients may be null.
    if (Sought.kind(Start.Declared) != Need::Elements ||
        (Start.Gradient && Outputs.size() > 1) ||
        !llvm::all_of(Witnesses,
                      [&](const Cause *Each) {
                        return HasEmptyResult(*Each->Witness);
                      }) ||
        !llvm::all_of(Working, StaysAsItWas))
      return {};
    std::vector<Remedy::Output> All;
    for (size_t Index = 0; Index < Outputs.size(); ++Index) {
      const DataType First = Working.front()->Result.Written.Types[Index];
      bool IsOwnType = true;
      bool IsIndices = First == DataType::Int64;
      for (const Trial *Each : Working) {
        const Outcome::Outputs &Written = Each->Result.Written;
        IsOwnType &= Written.Types[Index] == Written.OfKernel;
        IsIndices &= Written.Types[Index] == First;
      }
      const Node *Declared = Words.outputFor(Index);
      if (!Declared || Outputs[Index].IsList || Outputs[Index].IsOptional ||
          (!Outputs[Index].InPlaceOf.empty() && Outputs.size() > 1) ||
          (!IsOwnType && !IsIndices))
        return {};
      All.push_back({Declared->Text.text().str(), IsOwnType ? "" : "int64_t",
                     Start.Gradient != nullptr});
    }
    return All;
  }

  /// A fixed dimension means the same thing only while the rank is fixed.
  bool isMeaningful(const Measure &Taken) const {
    llvm::SmallDenseSet<size_t> Ranks;
    if (Taken.What == Measure::Kind::Dimension && Taken.Index != 0)
      for (const Trial *Each : Working)
        for (const TensorInput &Tensor : Each->Given[Taken.Parameter].Tensors)
          Ranks.insert(Tensor.Shape.size());
    return Ranks.size() <= 1;
  }

  /// Otherwise the tensor needs a size, and "not empty" would not be its guard.
  bool isOneEnough() const {
    const auto HasOneElement = [&](const Trial &Tried) {
      return llvm::all_of(
          Tried.Given[Sought.Parameter].Tensors,
          [](const TensorInput &Each) { return Each.count() == 1; });
    };
    const auto IsFaultOfOne = [&](const Trial &Tried) {
      return Tried.Result.BadAccess && HasOneElement(Tried) && Tried.Base &&
             Tried.Position == Sought.Parameter &&
             Tried.Given[Sought.Parameter].Tensors.size() ==
                 Sought.Witness->Given[Sought.Parameter].Tensors.size();
    };
    return llvm::none_of(Witnesses,
                         [](const Cause *Each) {
                           return Each->Effect &&
                                  (Each->Effect->MayBeBeyondFirst ||
                                   (Each->Effect->IsOnDevice &&
                                    !Each->Effect->IsAtFixedPlace));
                         }) &&
           llvm::none_of(Trials, IsFaultOfOne) &&
           llvm::any_of(Working, [&](const Trial *Each) {
             return HasOneElement(*Each) &&
                    (Each->Given != smallest(Each->Given) ||
                     llvm::count_if(Each->Given, [](const Argument &One) {
                       return !One.Tensors.empty();
                     }) == 1);
           });
  }

  bool breaksOnEmptyBatch() const {
    return llvm::any_of(Witnesses, [&](const Cause *Each) {
      return llvm::all_of(Each->Witness->Given[Sought.Parameter].Tensors,
                          [](const TensorInput &One) {
                            return llvm::count(One.Shape, 0) == 1 &&
                                   One.Shape.front() == 0;
                          });
    });
  }

  bool isHarmless(const Demand &Tried) const {
    if (Tried.Left.What == Measure::Kind::Elements &&
        Tried.Kind == Relation::NotEqual && !breaksOnEmptyBatch())
      return false;
    if (Sought.Broken.What == Need::Length &&
        Tried.Right.What == Measure::Kind::Constant &&
        !llvm::all_of(Witnesses, needsFixedLength))
      return false;
    if (Tried.Kind == Relation::NotEqual &&
        Sought.Broken.What == Need::Elements && !isOneEnough())
      return false;
    // An InferMeta has let a negative axis in, so the kernel should take it.
    if (Sought.Broken.What == Need::Axis &&
        Tried.Right.What == Measure::Kind::Constant &&
        (Sought.Witness->Result.TestedBeforeKernel &
         Origin::bitOf(Sought.Parameter)) != 0)
      return false;
    return isMeaningful(Tried.Left) && isMeaningful(Tried.Right) &&
           llvm::all_of(Working,
                        [&](const Trial *Each) {
                          return Tried.holdsFor(Each->Given).value_or(false);
                        }) &&
           Words.spell(Tried);
  }

  bool addIfWorking(OperatorCall &Where, const Input &Given) {
    if (Runs++ >= MostRuns)
      return false;
    Outcome Result = Where.run(Given);
    if (!works(Given, Result))
      return false;
    Counterexamples.push_back({Given, std::move(Result)});
    Working.push_back(&Counterexamples.back());
    return true;
  }

  /// Adds an input that \p Chosen refuses to those that work, if there is one.
  bool findsCounterexample(llvm::ArrayRef<Demand> Chosen) {
    // A witness may work once another argument suits it, as a lower rank does
    // with a lower axis. The last witnesses are the least extreme.
    for (const Cause *Each : {Witnesses.back(), Witnesses.front()})
      for (const size_t Position : llvm::seq(Each->Witness->Given.size()))
        for (const Input &Near :
             ordinaryChanges(Start.Declared, Each->Witness->Given, Position))
          if (Position != Sought.Parameter && !lets(Chosen, Near) &&
              addIfWorking(Call, Near))
            return true;
    // What the CPU takes is valid, whatever becomes of it on this device.
    return OnCpu && llvm::any_of(Trials, [&](const Trial &Each) {
             return !Each.Result.IsLarge && !lets(Chosen, Each.Given) &&
                    !(Each.Result.End && !Each.Result.End->kills()) &&
                    addIfWorking(*OnCpu, Each.Given);
           });
  }

  /// Takes the demand that stops most, until no witness is left.
  std::vector<Demand> choose() const {
    std::vector<Demand> Harmless =
        demandsFor(Sought.kind(Start.Declared), Start.Declared,
                   Sought.Parameter, Sought.Witness->Given);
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
    return Left.empty() ? Chosen : std::vector<Demand>();
  }

  const Entry &Start;
  OperatorCall &Call;
  OperatorCall *OnCpu;
  llvm::ArrayRef<Trial> Trials;
  const Cause &Sought;
  const bool IsPositive;
  /// Of the InferMeta or the kernel, in a way.
  const size_t Depth;
  const Definition &Function;
  const StageWords Words;
  std::vector<const Cause *> Witnesses;
  std::vector<const Cause *> Related;
  std::vector<const Trial *> Working;
  std::deque<Trial> Counterexamples;
  size_t Runs = 0;
};
} // namespace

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
