#include "matchers/run/Machine.h"

namespace paddle_tidy::model {

void Machine::start(const Setting &New) {
  Arena.Reset();
  Captures.DestroyAll();
  Run = New;
  Root = {};
  Root.In = &EntryPoint;
  Root.Now = &EntryPoint.Code;
  Current = &Root;
  Depth = Floor = Losses = 0;
  NextAge = 1;
  Stopped = TestsForeign = UsedMisread = TestedMisread = IsOwnStage = false;
  AwaitsRefusal = false;
  LastStep = MostSteps;
  Thread.clear();
  Stray = {};
  Doubted = 0;
  WideNumbers.clear();
  Result = {};
  Result.IsLarge = Run.IsLarge;
  ComparisonAt.clear();
  Branches.clear();
  CutLoops.clear();
  Blanks.clear();
}

void Machine::enterStage(Place Entry, bool IsOwn) {
  EntryPoint.File = Entry.File;
  EntryPoint.Code.At = Entry.At;
  IsOwnStage = IsOwn;
}

Outcome Machine::finish() {
  Stopped |= AwaitsRefusal;
  Result.CameToEnd = !Stopped;
  Result.Branches.assign(Branches.begin(), Branches.end());
  llvm::sort(Result.Comparisons,
             [](const Comparison &Left, const Comparison &Right) {
               return Left.Step < Right.Step;
             });
  Result.IsMisreadIdle = Result.BadAccess && Result.BadAccess->IsInList &&
                         Result.BadAccess->What == Event::Kind::BadRead &&
                         !Stopped && !Result.LostSight && !UsedMisread &&
                         (!TestedMisread || Losses == LossesAtBadAccess);
  // Only a division and a null pointer end the run at once. After the others, a
  // check may still refuse the input.
  if (Result.IsMisreadRefused ||
      (Result.End && Result.End->What < Event::Kind::ZeroDivisor))
    llvm::erase_if(Result.Breaks, [](const Break &Each) {
      return Each.What != Need::Divisor && Each.What != Need::Presence;
    });
  return std::move(Result);
}

void Machine::report(Event::Kind What, ParameterSet Blamed, Symbol Subject) {
  ++Reports;
  const bool IsLoss = What >= Event::Kind::Gap;
  if (What == Event::Kind::StrayException && Run.CatchesAll)
    What = Event::Kind::LibraryCheck;
  // Whether it happens at all is not known.
  if (Floor != 0 && !IsLoss)
    What = Event::Kind::UnknownBranch;
  if (What == Event::Kind::UnknownCallee || What == Event::Kind::Gap)
    Doubted |= Blamed;
  else if (What >= Event::Kind::Gap && (IsLoss || !TestsForeign))
    Doubted = ~ParameterSet{0};
  // What a bad read gave is unknown, but that read is the fault to tell.
  if (What >= Event::Kind::Gap && Result.BadAccess && !Result.LostSight &&
      !Stopped) {
    AwaitsRefusal = Result.BadAccess->IsInList &&
                    Result.BadAccess->What == Event::Kind::BadRead;
    Stopped = !AwaitsRefusal;
  }
  if (AwaitsRefusal) {
    Result.IsMisreadRefused |= !Stopped && What == Event::Kind::Check;
    Stopped |= What < Event::Kind::BadRead || What >= Event::Kind::TooLarge;
    return;
  }
  std::optional<Event> &Kept = What >= Event::Kind::Gap       ? Result.LostSight
                               : What >= Event::Kind::BadRead ? Result.BadAccess
                                                              : Result.End;
  if (!Result.BadAccess)
    LossesAtBadAccess = Losses;
  UsedMisread |= What == Event::Kind::BadWrite;
  if (!Stopped && !Kept)
    Kept = {What,    wayTo(*Current), Subject,         Blamed,
            Doubted, false,           !Thread.empty(), IsOwnStage};
  Stopped |= What < Event::Kind::BadRead || What >= Event::Kind::TooLarge;
}

void Machine::noteBranch(const Value &Test, const Node &Taken) {
  if (Test.From.Parameters != 0 && !Taken.is(Op::Nothing) && !AwaitsRefusal &&
      !Current->In->IsOfLibrary)
    Branches.insert(&Taken);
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
  Inner.Now = Kernel.Function;
  Result.ReachedKernel = !Stopped && !AwaitsRefusal;
  for (const Comparison &Each : Result.Comparisons)
    Result.TestedBeforeKernel |=
        Each.Left.From.Parameters | Each.Right.From.Parameters;
  return within(Inner, [&] {
    const TypeList Own = typesOf(Kernel.Function->Parts);
    return callNamed(*Kernel.Function, Own.empty() ? Explicit : Own, Arguments);
  });
}

} // namespace paddle_tidy::model
