#include "matchers/run/Machine.h"

#include "llvm/ADT/bit.h"

namespace paddle_tidy::model {

using Kind = Value::Kind;

static Value lost(const Value &Cause, const Type *Of = nullptr) {
  return Value::of(Cause.is(Kind::Foreign) ? Kind::Foreign : Kind::Unknown, Of,
                   Cause.From.joined({}));
}

Value Machine::truthOf(const Value &Any) {
  static const Symbol Conversion("operator bool");
  if (Any.Of == Types.Bool && Any.is(Kind::Integer))
    return Any;
  const Value Tested = load(Any);
  if (Tested.isNumber())
    return convertedNumber(Tested, *Types.Bool);
  if (Tested.is(Kind::Pointer))
    return integer(Tested.Held != nullptr, Types.Bool, Tested.From);
  if (Tested.is(Kind::Object) && !isList(Tested))
    return truthOf(callMethod(Any, Conversion, {}, {}));
  TestedMisread |= (Tested.From.Parameters & Origin::Misread) != 0;
  if (!Tested.isKnown())
    Doubted |= Tested.From.Parameters;
  return Tested.isKnown() ? integer(1, Types.Bool) : lost(Tested, Types.Bool);
}

Value Machine::dereference(const Value &Any) {
  static const Symbol Star("operator*");
  const Value Pointer = decayed(load(Any));
  if (Pointer.is(Kind::Object))
    return callMethod(Any, Star, {}, {});
  if (!Pointer.is(Kind::Pointer))
    return Pointer.is(Kind::Callable) ? Pointer : lost(Pointer);
  Value Reference = Value::referenceTo(Pointer.Held, Pointer.Number);
  Reference.From = Pointer.From;
  Reference.Of = Pointer.Of->Arguments[0];
  return Reference;
}

Value Machine::subscript(const Node &Written, const Value &Container,
                         const Value &Index) {
  static const Symbol Brackets("operator[]");
  const Value Whole = load(Container);
  const Value At = load(Index);
  if (Whole.is(Kind::Object))
    judgeIndex(Written, Whole, At);
  if (Whole.is(Kind::Object) &&
      (!isList(Whole) ||
       !membersNamed(seenAs(Container, Whole), Brackets).Candidates.empty()))
    return callMethod(Container, Brackets, {}, Index);
  const Value Item = dereference(onPointers(Operator::Add, decayed(Whole), At));
  if (Item.is(Kind::Reference) && Item.Number != Value::Anywhere &&
      (!Item.Held || Item.Number < 0 || Item.Number >= Item.Held->Size)) {
    Current->Now = &Written;
    Stray = {Item.Held, Item.Number, wayTo(*Current),
             Written[1].is(Op::Integer)};
  }
  return Item;
}

Value Machine::callable(const Node &Code) {
  Block *Closure = newBlock(0);
  Closure->Code = &Code;
  auto *Captured = new (Captures.Allocate()) Frame(*Current);
  if (Code.is(Op::Function))
    for (const Node &Copied : Code.from(4))
      Captured->Slots[Copied.Number] = variable(copyOf(load(evaluate(Copied))));
  Closure->Captured = Captured;
  return Value::of(Kind::Callable, nullptr, {}, 0, Closure);
}

Value Machine::evaluateName(const Node &Written) {
  if (const std::optional<Value> Own = threadVariable(Written.Text))
    return *Own;
  const Definitions &Found = globalsNamed(Written.Text).Candidates;
  if (Found.empty())
    return Value::of(
        Written.has(Node::IsForeign) ? Kind::Foreign : Kind::Unknown, nullptr);
  return Found[0]->What == Definition::Kind::Constant
             ? constantOf(*Found[0], nullptr)
             : callable(Written);
}

Value Machine::evaluateLogic(const Node &Written) {
  const int64_t Decisive = Written.is(Op::Or);
  const Value Left = truthOf(evaluate(Written[0]));
  if (Left.isKnown() && Left.Number == Decisive)
    return Left;
  noteBranch(Left, Written[1]);
  Value Right;
  const auto EvaluateRight = [&] {
    Right = truthOf(evaluate(Written[1]));
    return Flow::Next;
  };
  if (Left.isKnown())
    EvaluateRight();
  else
    perhaps(EvaluateRight);
  Right.From = Right.From.joined(Left.From);
  return Left.isKnown() || (Right.isKnown() && Right.Number == Decisive) ? Right
                                                                         : Left;
}

Value Machine::evaluateChoice(const Node &Written) {
  const Value Test = truthOf(evaluate(Written[0]));
  if (Test.isKnown()) {
    const Node &Taken = Written[Test.Number != 0 ? 1 : 2];
    noteBranch(Test, Taken);
    return evaluate(Taken);
  }
  Values Both;
  perhaps([&] {
    for (const Node &Each : Written.from(1))
      Both.push_back(load(evaluate(Each)));
    return Flow::Next;
  });
  return lost(Both[0].is(Kind::Foreign) ? Both[0] : Both[1], Both[0].Of);
}

/// An expression of Eigen's does not parse, as its stand-in has no operations.
Value Machine::evaluateGap(const Node &Written) {
  const bool HasNames =
      !Written.Parts.empty() && Written.Parts.back().is(Op::Block);
  const Values Parts = argumentsOf(Written.from(0).drop_back(HasNames));
  const Values Named =
      HasNames ? argumentsOf(Written.Parts.back().Parts) : Values();
  Current->Now = &Written;
  if (llvm::none_of(Parts, [&](const Value &Each) {
        return load(Each).is(Kind::Foreign);
      })) {
    ParameterSet Seen =
        HasNames ? parametersIn(Current->Self) : ~ParameterSet{0};
    for (const Value &Each : Named) {
      Seen |= parametersIn(Each);
      // It may have got a new value.
      if (const Value Old = load(Each);
          Old.isNumber() && Old.From.Parameters == 0)
        store(Each, Value::of(Kind::Unknown, Old.Of));
    }
    report(Event::Kind::Gap, Seen);
    return {};
  }
  return callForeign(Parts);
}

Value Machine::evaluateAddress(const Node &Written) {
  const size_t Broken = Result.Breaks.size();
  const Value Operand =
      Written.is(Op::This) ? Current->Self : evaluate(Written[0]);
  // `&list[0]` reads nothing.
  if (Result.Breaks.size() > Broken && Written[0].is(Op::Subscript) &&
      Result.Breaks.back().Operand.First == Written[0][0].At.First)
    Result.Breaks.pop_back();
  if (!Operand.isKnown() || Operand.is(Kind::Callable))
    return Operand;
  const Value Target =
      Operand.is(Kind::Reference) ? Operand : variable(Operand);
  const Type *Pointee = nullptr;
  if (Target.Held)
    Pointee = Target.Held->Item ? Target.Held->Item : load(Target).Of;
  // `&rows[0][0]` may walk on into the next row.
  const bool IsInRow = Written.is(Op::Address) &&
                       Written[0].is(Op::Subscript) &&
                       Written[0][0].is(Op::Subscript) && Target.Held &&
                       !Target.Held->StartsAtNull;
  return Value::of(Kind::Pointer, Types.pointerTo(Pointee), Target.From,
                   IsInRow ? Value::Anywhere : Target.Number, Target.Held);
}

Value Machine::update(const Node &Written) {
  const Value Right = evaluate(Written[1]);
  const Value Target = evaluate(Written[0]);
  Current->Now = &Written;
  // A global keeps its first value.
  if (Written[0].is(Op::Name))
    report(Event::Kind::Gap);
  if (Written.is(Op::Assign) && Target.is(Kind::Object) &&
      Target.Of == Types.Braces) {
    const Value Whole = load(Right);
    for (const auto &[Index, Each] : llvm::enumerate(Target.Held->Items))
      store(Each, Whole.is(Kind::Object) && Index < Whole.Held->Items.size()
                      ? Whole.Held->Items[Index]
                      : Value());
    return Target;
  }
  if (Written.is(Op::Assign)) {
    store(Target, Right);
    return Target;
  }
  const Value Old = Written.has(Node::IsLate) ? copyOf(load(Target)) : Target;
  const Value New = binary(Written, Target, Right);
  if (Run.IsLarge)
    noteIfWide(Written, New);
  store(Target, New);
  return Old;
}

Value Machine::evaluateWide(const Node &Written) {
  const Value Found = evaluateBare(Written);
  noteIfWide(Written, Found);
  return Found;
}

Value Machine::evaluateLiteral(const Node &Written) {
  const Type *Of = typeOf(Written[0]);
  return Value::of(!Of                    ? Kind::Unknown
                   : Written.is(Op::Real) ? Kind::Real
                                          : Kind::Integer,
                   Of, {}, Written.Number);
}

Value Machine::evaluateMember(const Node &Written) {
  return field(evaluate(Written[0]), Written.Text);
}

Value Machine::evaluatePair(const Node &Written) {
  const Value Left = evaluate(Written[0]);
  const Value Right = evaluate(Written[1]);
  Current->Now = &Written;
  return Written.is(Op::Binary) ? binary(Written, Left, Right)
                                : subscript(Written, Left, Right);
}

Value Machine::evaluateDereference(const Node &Written) {
  return Written[0].is(Op::This) ? Current->Self
                                 : dereference(evaluate(Written[0]));
}

// It only dispatches, so that the commonest steps pay for no large frame.
Value Machine::evaluateBare(const Node &Written) {
  if (Stopped)
    return {};
  if (++Result.Steps > LastStep)
    report(Event::Kind::TooLong);
  Current->Now = &Written;
  switch (Written.What) {
  case Op::Integer:
  case Op::Real:
    return evaluateLiteral(Written);
  case Op::Member:
    return evaluateMember(Written);
  case Op::Call:
    return evaluateCall(Written);
  case Op::Subscript:
  case Op::Binary:
    return evaluatePair(Written);
  case Op::Dereference:
    return evaluateDereference(Written);
  case Op::Assign:
  case Op::Update:
    return update(Written);
  case Op::And:
  case Op::Or:
    return evaluateLogic(Written);
  default:
    return evaluateRare(Written);
  }
}

Value Machine::evaluateRare(const Node &Written) {
  switch (Written.What) {
  case Op::Local:
    return static_cast<size_t>(Written.Number) < Current->Slots.size()
               ? Current->Slots[Written.Number]
               : Value();
  case Op::String: {
    const Value Text = list(Types.String, {});
    Text.Held->Size = Written.Text.text().size();
    reserve(*Text.Held, Text.Held->Size);
    for (const char Byte : Written.Text.text())
      append(*Text.Held, integer(Byte, Types.Char));
    return Text;
  }
  case Op::Null:
    return Value::of(Kind::Pointer, Types.pointerTo(nullptr));
  case Op::NamedType:
  case Op::AppliedType:
  case Op::PointerType:
  case Op::ArrayType:
  case Op::TypeOf:
    return typeValue(Written);
  case Op::Generic:
    return generic(Written);
  case Op::Name:
    return evaluateName(Written);
  case Op::Scoped: {
    const Value Class = evaluate(Written[0]);
    if (!Class.is(Kind::TypeName))
      return Class.is(Kind::Missing) ? Class : lost(Class);
    const Value Found = staticMember(*Class.Of, Written.Text);
    // `Base::field` is a field of this object.
    return Found.is(Kind::Missing) && Current->Self.is(Kind::Reference)
               ? field(Current->Self, Written.Text)
               : Found;
  }
  case Op::Launch:
    return launch(Written);
  case Op::Construct: {
    const Values Arguments = argumentsOf(Written.from(1));
    const Value Class = evaluate(Written[0]);
    Current->Now = &Written;
    if (Class.is(Kind::Foreign))
      return callForeign(Arguments);
    if (Written[0].has(Node::IsReference) && Arguments.size() == 1)
      return Arguments[0];
    return construct(Class.is(Kind::TypeName) ? Class.Of : nullptr, Arguments);
  }
  case Op::Braces:
    return list(Types.Braces, argumentsOf(Written.Parts));
  case Op::This:
  case Op::Address:
    return evaluateAddress(Written);
  case Op::Not: {
    Value Truth = truthOf(evaluate(Written[0]));
    Truth.Number = Truth.isKnown() && Truth.Number == 0;
    Truth.From = Truth.From.joined({});
    return Truth;
  }
  case Op::SizeOf: {
    const int64_t Bytes = bytesOf(typeOf(Written[0]));
    return Bytes != 0 ? integer(Bytes, Types.Size)
                      : Value::of(Kind::Unknown, Types.Size);
  }
  case Op::Comma:
    evaluate(Written[0]);
    return evaluate(Written[1]);
  case Op::Choose:
    return evaluateChoice(Written);
  case Op::Function:
    return callable(Written);
  case Op::Throw:
    report(Current->In->IsOfLibrary ? Event::Kind::LibraryCheck
                                    : Event::Kind::Check);
    return {};
  case Op::Nothing:
    return {};
  default:
    return evaluateGap(Written);
  }
}

} // namespace paddle_tidy::model
