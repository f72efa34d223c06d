// Whether a demand may be a guard.
#include "matchers/search/Changes.h"
#include "matchers/search/Prescriber.h"

namespace paddle_tidy::model {

/// Whether the length that it needs is the same for every input.
static bool needsFixedLength(const Cause *Why) {
  return Why->Broken.From.Exact.What == Path::Part::Length
             ? Why->Broken.IsLiteral
             : Why->Effect &&
                   Why->Effect->Blamed == Origin::bitOf(Why->Parameter) &&
                   Why->Effect->IsAtFixedPlace;
}

bool Prescriber::isMeaningful(const Measure &Taken) const {
  llvm::SmallDenseSet<size_t> Ranks;
  if (Taken.What == Measure::Kind::Dimension && Taken.Index != 0)
    for (const Trial *Each : Working)
      for (const TensorInput &Tensor : Each->Given[Taken.Parameter].Tensors)
        Ranks.insert(Tensor.Shape.size());
  return Ranks.size() <= 1;
}

bool Prescriber::isOneEnough() const {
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

bool Prescriber::breaksOnZeroAt(size_t Dimension) const {
  return llvm::any_of(Witnesses, [&](const Cause *Each) {
    return llvm::all_of(Each->Witness->Given[Sought.Parameter].Tensors,
                        [&](const TensorInput &One) {
                          return llvm::count(One.Shape, 0) == 1 &&
                                 Dimension < One.Shape.size() &&
                                 One.Shape[Dimension] == 0;
                        });
  });
}

bool Prescriber::bearsOnFault(const Demand &Tried) const {
  if (Tried.Right.What == Measure::Kind::Constant)
    return true;
  const ParameterSet Other = Origin::bitOf(Tried.Right.Parameter);
  const auto IsAt = [](const std::optional<Event> &Effect, const Cause *Why) {
    return Effect && Why->isAt(Effect->Way.back());
  };
  return llvm::any_of(Witnesses, [&](const Cause *Why) {
    return (Why->Effect && (Why->Effect->Blamed & Other) != 0) ||
           llvm::any_of(Trials, [&](const Trial &Each) {
             return Each.Base && Each.Position == Tried.Right.Parameter &&
                    Trials[*Each.Base].Result.passes() &&
                    Each.Given[Sought.Parameter] ==
                        Trials[*Each.Base].Given[Sought.Parameter] &&
                    !Tried.holdsFor(Each.Given).value_or(true) &&
                    (IsAt(Each.Result.BadAccess, Why) ||
                     IsAt(Each.Result.End, Why));
           });
  });
}

static size_t lengthOf(const Argument &Given) {
  return Given.Tensors.empty() ? Given.Items.size()
                               : Given.Tensors.front().Shape.size();
}

bool Prescriber::leavesLowRank(llvm::ArrayRef<Demand> Chosen) const {
  const size_t Own = Sought.Parameter;
  return Sought.Broken.What == Need::Length &&
         Chosen.front().Right.What == Measure::Kind::Constant &&
         llvm::any_of(Trials, [&](const Trial &Each) {
           const Outcome &Result = Each.Result;
           const bool Breaks =
               Result.End ? Result.End->kills()
                          : Result.BadAccess && !Result.IsMisreadRefused;
           return Breaks && Each.Base && Each.Position == Own &&
                  lengthOf(Each.Given[Own]) <
                      lengthOf(Trials[*Each.Base].Given[Own]) &&
                  lets(Chosen, Each.Given);
         });
}

bool Prescriber::isHarmless(const Demand &Tried) const {
  // "Not empty" has the index 0, and so needs an empty batch to break.
  if (Tried.Kind == Relation::NotEqual &&
      Tried.Left.What != Measure::Kind::Item &&
      !breaksOnZeroAt(Tried.Left.Index))
    return false;
  // -1 is a value of its own only in code that looks for it.
  if (Tried.Right.What == Measure::Kind::Constant && Tried.Right.Index < 0 &&
      !isAskedForSign(Trials, Sought.Parameter))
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
         bearsOnFault(Tried) && Words.spell(Tried);
}

} // namespace paddle_tidy::model
