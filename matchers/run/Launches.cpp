// A launch runs its first and its last thread. Those two reach the ends of the
// memory that all of them use.
#include "matchers/run/Machine.h"

#include "llvm/Support/SaveAndRestore.h"

namespace paddle_tidy::model {

using Kind = Value::Kind;

std::optional<Value> Machine::threadVariable(Symbol Name) const {
  static constexpr StringRef Names[] = {"threadIdx", "blockIdx", "blockDim",
                                        "gridDim"};
  for (const auto &[Own, Held] : llvm::zip(Names, Thread))
    if (Name.unqualified() == Own)
      return Held;
  return std::nullopt;
}

std::optional<Machine::Extents> Machine::extentsOf(const Value &Sizes) {
  static const Symbol Names[] = {Symbol("x"), Symbol("y"), Symbol("z")};
  const Type *Unsigned = Types.named(Symbol("uint32"));
  const Value Given = load(Sizes);
  Extents Found;
  for (const auto &[Index, Name] : llvm::enumerate(Names)) {
    const Value Plain = Index == 0 ? Given : integer(1, Unsigned);
    Found[Index] =
        convert(Given.is(Kind::Object) ? field(Given, Name) : Plain, Unsigned);
    noteUse(Found[Index]);
    if (!Found[Index].is(Kind::Integer))
      return std::nullopt;
  }
  return Found;
}

void Machine::runThread(const Node &Kernel, llvm::ArrayRef<Value> Arguments,
                        const std::array<Extents, 4> &Place) {
  constexpr unsigned MostThreadSteps = 10'000;
  for (const Extents &Each : Place) {
    Thread.push_back(defaultObject(*Types.named(Symbol("paddle::dim3"))));
    llvm::copy(Each, Thread.back().Held->Items.begin());
  }
  {
    // What a thread hides from the model does not concern the host.
    const llvm::SaveAndRestore OldLoss(Result.LostSight);
    const llvm::SaveAndRestore OldDoubts(Doubted);
    const llvm::SaveAndRestore OldLimit(
        LastStep, std::min(LastStep, Result.Steps + MostThreadSteps));
    llvm::SaveAndRestore OldPlace(Current->Now);
    const TypeList Explicit = typesOf(Kernel.Parts);
    Current->Now = OldPlace.get();
    callNamed(Kernel, Explicit, Arguments);
  }
  Stopped &= Result.End || Result.BadAccess;
  Thread.clear();
}

Value Machine::launch(const Node &Written) {
  const std::optional<Extents> Grid = extentsOf(evaluate(Written[1]));
  const std::optional<Extents> Block = extentsOf(evaluate(Written[2]));
  const Values Arguments = argumentsOf(Written.from(3));
  Current->Now = &Written;
  if (Grid && Block && !Stopped && Floor == 0 && Thread.empty()) {
    Extents First;
    std::array<Extents, 2> Last{*Block, *Grid};
    First.fill(integer(0, (*Grid)[0].Of));
    for (Value &Each : llvm::concat<Value>(Last[0], Last[1])) {
      Each.From = Each.From.joined({});
      if (Each.Number-- == 0)
        report(Event::Kind::EmptyLaunch, Each.From.Parameters);
    }
    for (const auto &[InBlock, InGrid] : {std::array{First, First}, Last})
      if (Written[0].is(Op::Name) && !Stopped && !Result.BadAccess)
        runThread(Written[0], Arguments, {InBlock, InGrid, *Block, *Grid});
  }
  for (const Value &Each : Arguments) {
    const Value Given = load(Each);
    noteUse(Given);
    forgetThrough(Given);
    // A functor holds its pointers.
    if (Given.is(Kind::Object))
      for (const Value &Field : Given.Held->Items)
        forgetThrough(Field);
  }
  return {};
}

} // namespace paddle_tidy::model
