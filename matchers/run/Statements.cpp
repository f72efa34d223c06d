#include "matchers/run/Machine.h"

#include "llvm/Support/SaveAndRestore.h"

namespace paddle_tidy::model {

using Kind = Value::Kind;

void Machine::perhaps(llvm::function_ref<Flow()> Work) {
  const unsigned OldFloor = std::exchange(Floor, NextAge);
  const Flow Left = Work();
  Current->MayHaveLeft = std::max(Current->MayHaveLeft, Left);
  rejoin(Flow::Next, OldFloor);
}

void Machine::rejoin(Flow Reach, unsigned OldFloor) {
  // After a jump that may have been taken, nothing up to its target is sure to
  // run.
  if (Current->MayHaveLeft > Reach)
    return;
  Current->MayHaveLeft = Flow::Next;
  Floor = OldFloor;
}

Flow Machine::executeAll(llvm::ArrayRef<Node> Statements) {
  for (const Node &Each : Statements)
    if (const Flow Left = execute(Each); Left != Flow::Next)
      return Left;
  return Flow::Next;
}

Flow Machine::executeIf(const Node &Statement, const Node &Head) {
  const Value Test = truthOf(evaluate(Statement[0]));
  const llvm::SaveAndRestore Inner(TestsForeign, Test.is(Kind::Foreign));
  if (Test.isKnown()) {
    const Node &Taken = Statement[Test.Number != 0 ? 1 : 2];
    noteBranch(Test, Taken);
    const bool GoesOn = Test.Number == 0;
    if (GoesOn && Taken.is(Op::Nothing) && &Head != &Statement)
      judgeChoice(Head);
    const Flow Left =
        GoesOn && Taken.is(Op::If) ? executeIf(Taken, Head) : execute(Taken);
    if (Left == Flow::Return && !GoesOn && !Stopped && Result.BadAccess &&
        (Result.BadAccess->Blamed & Test.From.Parameters) != 0 &&
        Result.BadAccess->Way.back().In == Current->In &&
        Result.BadAccess->Way.back().At.First < Statement.At.First)
      Result.LateReturn = {Current->In->File, Statement.At, Current->In};
    if (Result.End && Result.End->Blamed == 0)
      Result.End->Blamed = Test.From.Parameters;
    return Left;
  }
  Flow Nearest = Flow::Return;
  perhaps([&] {
    const Flow Then = execute(Statement[1]);
    const Flow Else = execute(Statement[2]);
    Nearest = std::min(Then, Else);
    return std::max(Then, Else);
  });
  return Nearest;
}

Flow Machine::executeSwitch(const Node &Statement) {
  const Value Selector = load(evaluate(Statement[0]));
  noteUse(Selector);
  const llvm::ArrayRef<Node> Body = Statement.from(1);
  const unsigned OldFloor = Floor;
  // A `continue` that may have been taken belongs to the loop around.
  const Flow Pending = std::exchange(Current->MayHaveLeft, Flow::Next);
  std::optional<size_t> Start;
  for (const auto &[Index, Each] : llvm::enumerate(Body)) {
    if (!Each.is(Op::Label))
      continue;
    if (!Selector.is(Kind::Integer)) {
      perhaps(
          [&, Index = Index] { return executeAll(Body.drop_front(Index)); });
    } else if (Each[0].is(Op::Nothing)) {
      Start = Index;
    } else {
      const Value Label = load(evaluate(Each[0]));
      noteComparison(Each, Selector, Label);
      if (Label.is(Kind::Integer) && Label.Number == Selector.Number) {
        Start = Index;
        break;
      }
    }
  }
  if (!Selector.is(Kind::Integer))
    Doubted |= Selector.From.Parameters;
  else if (!Start)
    judgeChoice(Statement);
  else
    noteBranch(Selector, Body[*Start]);
  const Flow Left = Start ? executeAll(Body.drop_front(*Start)) : Flow::Next;
  if (Current->MayHaveLeft != Flow::Continue)
    rejoin(Flow::Break, OldFloor);
  Current->MayHaveLeft = std::max(Current->MayHaveLeft, Pending);
  return Left == Flow::Break ? Flow::Next : Left;
}

Flow Machine::repeat(llvm::function_ref<Value()> GoesOn, const Node &Body,
                     const Node *Step) {
  /// A loop over a large tensor is only begun. One over its shape is shorter.
  constexpr unsigned MostLargeRounds = 10;
  const unsigned OldFloor = Floor;
  const Flow Pending = std::exchange(Current->MayHaveLeft, Flow::Next);
  Flow Left = Flow::Next;
  for (unsigned Round = 0; !Stopped && Left < Flow::Break; ++Round) {
    const unsigned OldLosses = Losses;
    Value Test = GoesOn();
    // Nested loops would multiply their rounds.
    if (Run.IsLarge && Test.Number != 0 &&
        Round > (CutLoops.contains(&Body) ? 0 : MostLargeRounds)) {
      CutLoops.insert(&Body);
      Test = {};
    }
    if (Test.isKnown() && Test.Number == 0)
      break;
    if (!Test.isKnown()) {
      Floor = NextAge;
      Current->MayHaveLeft = std::max(Current->MayHaveLeft, Flow::Break);
    }
    const unsigned RoundFloor = Floor;
    noteBranch(Test, Body);
    Left = execute(Body);
    rejoin(Flow::Continue, RoundFloor);
    if (Step && Left < Flow::Break)
      evaluate(*Step);
    // Once a round that may not run changes nothing, no later one does.
    if (Current->MayHaveLeft >= Flow::Break && Losses == OldLosses &&
        (Step || !Test.isKnown()))
      break;
  }
  if (Left == Flow::Return && Current->MayHaveLeft == Flow::Break) {
    Current->MayHaveLeft = Flow::Return;
    Left = Flow::Next;
  }
  rejoin(Flow::Break, OldFloor);
  Current->MayHaveLeft = std::max(Current->MayHaveLeft, Pending);
  return Left == Flow::Return ? Left : Flow::Next;
}

Flow Machine::executeForEach(const Node &Statement) {
  const Value List = load(evaluate(Statement[1]));
  const bool IsKnown = isList(List) && !List.Held->IsForgotten;
  int64_t Index = 0;
  return repeat(
      [&] {
        if (IsKnown && Index >= List.Held->Size)
          return integer(0, Types.Bool);
        const Node &Item = Statement[0];
        Current->Slots[Item.Number] =
            bind(Item[0],
                 IsKnown ? Value::referenceTo(List.Held, Index++) : Value());
        return IsKnown ? integer(1, Types.Bool) : Value();
      },
      Statement[2], nullptr);
}

void Machine::executeReturn(const Node &Statement) {
  const Node &Declared = Current->Function->result();
  Value Returned = evaluate(Statement[0]);
  if (!Declared.has(Node::IsReference) && !Statement[0].is(Op::Nothing)) {
    const Type *Of = typeOf(Declared);
    if (Returned.is(Kind::Reference) || Returned.Of != Of)
      Returned = convert(Returned, Of);
  }
  // An earlier `return` may have been the one that ran.
  if (const std::optional<Value> &Earlier = Current->Result;
      Earlier &&
      (Earlier->What != Returned.What || Earlier->Number != Returned.Number ||
       Earlier->Held != Returned.Held))
    Returned =
        Value::of(Returned.is(Kind::Foreign) ? Kind::Foreign : Kind::Unknown,
                  Returned.Of);
  Current->Result = Returned;
}

Flow Machine::executeLoop(const Node &Statement) {
  if (Run.IsLarge)
    judgeCounter(Statement[0]);
  bool SkipsTest = Statement.has(Node::IsLate);
  return repeat(
      [&] {
        return std::exchange(SkipsTest, false) || Statement[0].is(Op::Nothing)
                   ? integer(1, Types.Bool)
                   : truthOf(evaluate(Statement[0]));
      },
      Statement[2], &Statement[1]);
}

void Machine::declare(const Node &Statement) {
  Value Made;
  if (!Statement[1].is(Op::Nothing)) {
    Made = bind(Statement[0], evaluate(Statement[1]));
  } else {
    const Value Class = evaluate(Statement[0]);
    const Type *Of = Class.is(Kind::TypeName) ? Class.Of : nullptr;
    Made = variable(
        Of && Of->is(Type::Kind::Class)
            ? construct(Of, {})
            : Value::of(Class.is(Kind::Foreign) ? Kind::Foreign : Kind::Unknown,
                        Of));
  }
  Current->Slots[Statement.Number] = Made;
}

void Machine::executeForEffect(const Node &Statement) {
  if (Statement.is(Op::InitField))
    initializeField(Current->Self, Statement.Text, evaluate(Statement[0]));
  else if (!Statement.is(Op::InitBase))
    evaluate(Statement);
  else if (const Type *Base = typeOf(Statement[0]))
    initialize(Current->Self, *Base, argumentsOf(Statement.from(1)));
}

Flow Machine::execute(const Node &Statement) {
  if (Stopped)
    return Flow::Return;
  switch (Statement.What) {
  case Op::Block:
    return executeAll(Statement.Parts);
  case Op::If:
    return executeIf(Statement, Statement);
  case Op::Switch:
    return executeSwitch(Statement);
  case Op::ForEach:
    return executeForEach(Statement);
  case Op::Loop:
    return executeLoop(Statement);
  case Op::Break:
    return Flow::Break;
  case Op::Continue:
    return Flow::Continue;
  case Op::Return:
    executeReturn(Statement);
    return Flow::Return;
  case Op::Declare:
    declare(Statement);
    return Flow::Next;
  case Op::Label:
  case Op::Nothing:
    return Flow::Next;
  default:
    executeForEffect(Statement);
    return Flow::Next;
  }
}

} // namespace paddle_tidy::model
