// Any bad access or death is a breach, if an input that differs in one way
// passes. That difference is its cause, and tells its kind.
#include "matchers/search/Causes.h"

namespace paddle_tidy::model {

using Parameter = OperatorEntry::Parameter;

Need Cause::kind(const OperatorEntry &Entry) const {
  return Broken.What == Need::Divisor &&
                 Entry.Parameters[Parameter].What ==
                     OperatorEntry::Parameter::Kind::Tensor
             ? Need::Elements
             : Broken.What;
}

bool Cause::isFatal() const {
  return Effect && Effect->kills() && !Effect->IsOnDevice &&
         Witness->Result.verdict() == Outcome::Verdict::Dead && IsNearWorking;
}

bool Cause::isAt(const Place &Other) const {
  const Place &Own = Broken.Way.back();
  return Own.In == Other.In && Own.At.Line == Other.At.Line;
}

const Input &baseOf(const SearchResult &Found, const Trial &Tried) {
  return (Tried.Base ? Found.Trials[*Tried.Base] : Found.Best).Given;
}

ParameterSet changedIn(const SearchResult &Found, const Trial &Tried) {
  ParameterSet Changed = 0;
  for (const auto &[Position, One, Other] :
       llvm::enumerate(Tried.Given, baseOf(Found, Tried)))
    if (!(One == Other))
      Changed |= Origin::bitOf(Position);
  return Changed;
}

static std::optional<Need> needOfTensor(const TensorInput &Old,
                                        const TensorInput &New,
                                        const Event &Effect) {
  if (Old.Contents != New.Contents)
    return Need::Contents;
  // With those contents, a smaller tensor only shows the same fault.
  if (Old.Shape == New.Shape || (Effect.Blamed & Origin::OfContents) != 0)
    return std::nullopt;
  if (llvm::is_contained(New.Shape, 0))
    return Need::Elements;
  // It is a list that throws for a wrong length.
  return Old.Shape.size() != New.Shape.size() &&
                 (Effect.IsInList || Effect.What == Event::Kind::StrayException)
             ? Need::Length
             : Need::Agreement;
}

/// The need that is broken by giving \p Declared \p New in place of \p Old.
static std::optional<Need> needOf(const Parameter &Declared,
                                  const Argument &Old, const Argument &New,
                                  const Event &Effect, ParameterSet Own) {
  if (Declared.Chooses != Parameter::Choice::None ||
      (New.Tensors.empty() && !Old.Tensors.empty()))
    return Need::Presence;
  if (Old.Tensors.size() != New.Tensors.size())
    return Old.Tensors.empty() ? std::nullopt : std::optional(Need::Length);
  for (const auto &[Before, After] : llvm::zip(Old.Tensors, New.Tensors))
    if (!(Before == After))
      return needOfTensor(Before, After, Effect);
  // A flag or an option only opens the way to another argument's fault.
  if (Declared.What != Parameter::Kind::Integer &&
      Declared.What != Parameter::Kind::Real)
    return std::nullopt;
  if (Old.Items.size() != New.Items.size())
    return Need::Length;
  return Effect.IsInList && (Effect.Blamed & Own) != 0 ? Need::Axis
                                                       : Need::Size;
}

/// The first bad access, or else the death.
static const Event *effectOf(const Outcome &Result) {
  const bool IsRefused =
      Result.IsMisreadRefused || (Result.End && !Result.End->kills());
  // A value that was misread does no harm if the input is then refused.
  if (Result.BadAccess)
    return IsRefused && Result.BadAccess->What != Event::Kind::BadWrite
               ? nullptr
               : &*Result.BadAccess;
  return Result.End && !IsRefused ? &*Result.End : nullptr;
}

/// What an overflow breaks is a fault of size, whichever operation meets it.
static bool isSmall(const Argument &Given) {
  return llvm::all_of(Given.Items, [](double Each) {
    return llvm::isInt<16>(static_cast<int64_t>(Each));
  });
}

namespace {
class CauseFinder {
public:
  CauseFinder(const Entry &Start, const SearchResult &Found)
      : Start(Start), Parameters(Start.Declared.Parameters), Found(Found) {}

  void addTo(std::vector<Cause> &All, const Trial &Tried) const {
    if (Tried.Result.IsMisreadIdle)
      return;
    const Event *Effect = effectOf(Tried.Result);
    bool IsExplained = false;
    for (const Break &Broken : Tried.Result.Breaks) {
      const unsigned Position = blameOf(Broken, Tried);
      if (!counts(Broken, Tried.Given, Position))
        continue;
      const bool IsAccess = Broken.What <= Need::Presence;
      All.push_back({&Tried, Broken, Position, IsAccess ? Effect : nullptr,
                     Found.Best.Result.passes()});
      IsExplained |= IsAccess;
    }
    if (IsExplained || !Effect || !Effect->IsOwn || !Tried.Base ||
        !Found.Trials[*Tried.Base].Result.passes() || Effect->Way.size() < 2)
      return;
    const size_t Position = Tried.Position;
    const ParameterSet Own = Origin::bitOf(Position);
    if ((Effect->Doubted & Own) != 0)
      return;
    if (const std::optional<Need> What =
            needOf(Parameters[Position], baseOf(Found, Tried)[Position],
                   Tried.Given[Position], *Effect, Own))
      All.push_back({&Tried,
                     {*What, Effect->Way, Effect->Way.back().At, {Own, {}}},
                     static_cast<unsigned>(Position),
                     Effect});
  }

private:
  bool isTensor(unsigned Position) const {
    return Parameters[Position].What == Parameter::Kind::Tensor;
  }

  bool counts(const Break &Broken, const Input &Given,
              unsigned Position) const {
    switch (Broken.What) {
    case Need::Branch:
      // A kernel is registered for the types of its first input, and may well
      // treat only some of them apart.
      return Start.lastKernels().empty() || Position != 0;
    case Need::Extent:
      return isSmall(Given[Position]);
    case Need::Divisor:
      return isTensor(Position) ? hasEmptyTensor(Given[Position])
                                : isSmall(Given[Position]);
    default:
      return !isOfLargeTensors(Broken.What) || Broken.What == Need::Total ||
             isTensor(Position);
    }
  }

  /// Of a computed value: an empty tensor, else an attribute that was changed,
  /// else any tensor.
  unsigned blameOf(const Break &Broken, const Trial &Tried) const {
    if (Broken.From.Exact.What != Path::Part::None)
      return Broken.From.Exact.Parameter;
    const auto Rank = [&](unsigned Position) {
      return std::tuple((Broken.From.Parameters & Origin::bitOf(Position)) != 0,
                        hasEmptyTensor(Tried.Given[Position]),
                        Tried.Given[Position].Items !=
                            baseOf(Found, Tried)[Position].Items,
                        isTensor(Position));
    };
    unsigned Best = 0;
    for (unsigned Position = 1; Position < Parameters.size(); ++Position)
      if (Rank(Best) < Rank(Position))
        Best = Position;
    return Best;
  }

  const Entry &Start;
  const std::vector<Parameter> &Parameters;
  const SearchResult &Found;
};
} // namespace

/// Any rank up to 5 is as usual as another.
static size_t highestRank(const Input &Given) {
  size_t Highest = 5;
  for (const Argument &Each : Given)
    for (const TensorInput &Tensor : Each.Tensors)
      Highest = std::max(Highest, Tensor.Shape.size());
  return Highest;
}

static bool isBeyondMemory(const Cause &Found) {
  constexpr double MostElements = 0x1p38;
  return llvm::any_of(
      Found.Witness->Given[Found.Parameter].Tensors,
      [](const TensorInput &Each) { return Each.count() > MostElements; });
}

std::vector<Cause> causesIn(const Entry &Start, const SearchResult &Found) {
  std::vector<Cause> All;
  for (const Trial &Each : Found.Trials)
    CauseFinder(Start, Found).addTo(All, Each);
  // Where a size that a device can hold overflows, one that none can is moot.
  if (llvm::any_of(All, [](const Cause &Each) {
        return Each.Broken.What == Need::Width && !isBeyondMemory(Each);
      }))
    llvm::erase_if(All, isBeyondMemory);
  // So it is in a helper of another file, for which every caller would answer.
  llvm::erase_if(All, [&](const Cause &Each) {
    const std::vector<Place> &Way = Each.Broken.Way;
    return isBeyondMemory(Each) && Way.size() > 2 &&
           !(Way[2].File == Way.back().File);
  });
  // The checks of an older operator, or of another kernel, come before it.
  if (Start.HasUnknownCallers)
    llvm::erase_if(All, [&](const Cause &Each) {
      return !isOfLargeTensors(Each.Broken.What) &&
             !llvm::is_contained({Need::Divisor, Need::Branch, Need::Presence},
                                 Each.kind(Start.Declared));
    });
  // Where a tensor that is too small breaks an access, so does an empty one.
  for (Cause &Each : All)
    if (Each.Broken.What == Need::Elements &&
        llvm::any_of(All, [&](const Cause &Other) {
          return Other.Broken.What == Need::Agreement &&
                 Other.Parameter == Each.Parameter && Other.isAt(Each);
        }))
      Each.Broken.What = Need::Agreement;
  // An axis that nothing bounds is out of range for a low rank too.
  const std::vector<Cause> Unfiltered = All;
  llvm::erase_if(All, [&](const Cause &Each) {
    return Each.Broken.What == Need::Length &&
           Each.Broken.From.Exact.What == Path::Part::None &&
           llvm::any_of(Unfiltered, [&](const Cause &Other) {
             return Other.Broken.What == Need::Axis && Other.isAt(Each);
           });
  });
  const auto Oddness = [&](const Cause &Each) {
    const Trial &Tried = *Each.Witness;
    return std::tuple(!Each.isFatal(), !Tried.Base,
                      Tried.Base && !(baseOf(Found, Tried) == Found.Best.Given),
                      hasEmptyTensor(Tried.Given),
                      llvm::popcount(changedIn(Found, Tried)),
                      highestRank(Tried.Given));
  };
  llvm::stable_sort(All, [&](const Cause &Left, const Cause &Right) {
    return Oddness(Left) < Oddness(Right);
  });
  return All;
}

} // namespace paddle_tidy::model
