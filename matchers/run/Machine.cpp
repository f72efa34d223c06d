#include "matchers/run/Machine.h"

namespace paddle_tidy::model {

void Machine::start(Place Entry) {
  Blocks.DestroyAll();
  Captures.DestroyAll();
  Fillings.Reset();
  EntryPoint.File = Entry.File;
  Root = {};
  Root.In = &EntryPoint;
  Root.Line = Entry.Line;
  Current = &Root;
  Depth = Floor = Losses = 0;
  NextAge = 1;
  Stopped = false;
  Result = {};
  ComparisonAt.clear();
}

Outcome Machine::finish() {
  llvm::sort(Result.Comparisons,
             [](const Comparison &Left, const Comparison &Right) {
               return Left.Step < Right.Step;
             });
  return std::move(Result);
}

void Machine::report(Event::Kind What, uint32_t Blamed, Symbol Subject) {
  const bool IsLoss = What >= Event::Kind::Gap;
  // Whether it happens at all is not known.
  if (Floor != 0 && !IsLoss)
    What = Event::Kind::UnknownBranch;
  // What a bad read gave is unknown, but that read is the fault to tell.
  if (What >= Event::Kind::Gap && Result.BadAccess && !Result.LostSight)
    Stopped = true;
  std::optional<Event> &Kept = What >= Event::Kind::Gap       ? Result.LostSight
                               : What >= Event::Kind::BadRead ? Result.BadAccess
                                                              : Result.End;
  if (!Stopped && !Kept) {
    Kept = {What, {}, Subject, Blamed};
    for (const Frame *Each = Current; Each; Each = Each->Caller)
      if (!Linked.isOfLibrary(*Each->In))
        Kept->Way.insert(Kept->Way.begin(), {Each->In->File, Each->Line});
  }
  Stopped |= What < Event::Kind::BadRead || What >= Event::Kind::TooLarge;
}

Value Machine::call(Symbol Name, llvm::ArrayRef<Value> Arguments,
                    llvm::ArrayRef<const Type *> Explicit) {
  Node Callee;
  Callee.Text = Name;
  return callNamed(Callee, Explicit, Arguments);
}

TypeList Machine::typesOf(const Registration &Kernel) {
  Frame Inner;
  Inner.In = Kernel.In;
  return within(Inner, [&] { return typesOf(Kernel.Types); });
}

Value Machine::callKernel(const Registration &Kernel,
                          llvm::ArrayRef<const Type *> Explicit,
                          llvm::ArrayRef<Value> Arguments) {
  Frame Inner;
  Inner.In = Kernel.In;
  Inner.Line = Kernel.Function->Line;
  Result.ReachedKernel = !Stopped;
  return within(Inner, [&] {
    const TypeList Own = typesOf(Kernel.Function->Parts);
    return callNamed(*Kernel.Function, Own.empty() ? Explicit : Own, Arguments);
  });
}

} // namespace paddle_tidy::model
