// When an empty input calls for an early return, and not for a check.
#include "matchers/search/Prescriber.h"

namespace paddle_tidy::model {

static bool isEmpty(const std::vector<std::optional<Numbers>> &Output) {
  return Output.size() == 1 &&
         llvm::is_contained(Output.front().value_or(Numbers()), 0);
}

std::vector<Remedy::Output> Prescriber::outputsToLeaveEmpty() const {
  const auto HasEmptyResult = [](const Trial &Tried) {
    return !Tried.Result.Inferred.empty() &&
           llvm::all_of(Tried.Result.Inferred, [](const auto &Output) {
             // A dimension of -1 is for the kernel to fill in.
             return isEmpty(Output) &&
                    !llvm::is_contained(Output.front().value_or(Numbers()), -1);
           });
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
      !llvm::all_of(
          Witnesses,
          [&](const Cause *Each) { return HasEmptyResult(*Each->Witness); }) ||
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

bool Prescriber::isValidWhenEmpty() const {
  const bool WorksInPlaceOnNoRows =
      Start.IsCustom && Function.Code.result().Text.text() == "void" &&
      Sought.Broken.What == Need::Divisor && breaksOnZeroAt(0);
  return Sought.kind(Start.Declared) == Need::Elements &&
         (hasNothingToDo() || WorksInPlaceOnNoRows);
}

bool Prescriber::hasNothingToDo() const {
  return llvm::any_of(Witnesses, [](const Cause *Why) {
    return llvm::any_of(Why->Witness->Result.Inferred, isEmpty) ||
           (Why->Effect && Why->Effect->What == Event::Kind::EmptyLaunch);
  });
}

} // namespace paddle_tidy::model
