// Where a guard stands, and why it may have no right place.
#include "matchers/search/Prescriber.h"

namespace paddle_tidy::model {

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

/// Whether it breaks after a look at a LoD, which no input has.
static bool needsLod(const Cause *Why) {
  return llvm::any_of(Why->Broken.Way, [](const Place &Step) {
    return firstOffset(Step.In->Code, 0, [&](const Node &Each) {
             return Each.is(Op::Member) && Each.Text.text() == "lod" &&
                    Each.At.Line <= Step.At.Line;
           }) != UINT_MAX;
  });
}

StringRef Prescriber::obstacleTo(llvm::ArrayRef<Demand> Chosen) const {
  if (Sought.Broken.What == Need::Size && hasNothingToDo())
    return "with a size of 0 there is nothing to do, so the work should be "
           "skipped";
  if (Sought.Broken.What == Need::Length && Depth > 1 &&
      llvm::any_of(Witnesses, needsLod))
    return "the input may be valid with a LoD, so it is that which needs a "
           "check";
  if (leavesLowRank(Chosen))
    return "a higher rank or length is needed further on, and a guard for that "
           "would refuse inputs that pass today";
  if (Depth > 1 && llvm::any_of(Trials, [&](const Trial &Each) {
        return !Each.Result.ReachedKernel && !lets(Chosen, Each.Given) &&
               Each.Base && Each.Position == Sought.Parameter &&
               Each.Result.verdict() == Outcome::Verdict::Dead;
      }))
    return "the guard belongs in the InferMeta, which such an input can "
           "break first";
  return "";
}

bool Prescriber::onlyForwards() const {
  const std::vector<Node> &Body = Function.Code.body().Parts.back().Parts;
  return Sought.Broken.Way.size() > Depth + 1 &&
         Sought.Broken.Way[Depth + 1].File == Function.File &&
         Body.size() == 1 && (Body[0].is(Op::Call) || Body[0].is(Op::Return));
}

unsigned Prescriber::hoisted(llvm::ArrayRef<Demand> Chosen,
                             unsigned Before) const {
  const Node *Own = Words.parameterFor(Sought.Parameter);
  if (!Own || Start.Declared.Parameters[Sought.Parameter].IsList ||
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

unsigned Prescriber::placeOf(llvm::ArrayRef<Demand> Chosen) const {
  unsigned Before = UINT_MAX;
  for (const Cause *Each : Witnesses)
    Before = std::min(Before, Each->Broken.Way[Depth].At.First);
  if (!Chosen.empty())
    Before = hoisted(Chosen, Before);
  for (const Demand &Each : Chosen)
    for (const Measure &Taken : {Each.Left, Each.Right})
      if (Taken.What != Measure::Kind::Constant)
        Before = std::min(
            Before, firstChange(Function.Code,
                                Words.parameterFor(Taken.Parameter)->Number));
  return Before;
}

} // namespace paddle_tidy::model
