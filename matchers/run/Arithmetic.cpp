#include "matchers/run/Machine.h"

namespace paddle_tidy::model {

using Kind = Value::Kind;

template <typename Number>
static bool holds(Operator Which, Number Left, Number Right) {
  switch (Which) {
  case Operator::Less:
    return Left < Right;
  case Operator::Greater:
    return Left > Right;
  case Operator::LessEqual:
    return Left <= Right;
  case Operator::GreaterEqual:
    return Left >= Right;
  case Operator::Equal:
    return Left == Right;
  default:
    return Left != Right;
  }
}

static double onReals(Operator Which, double Left, double Right) {
  switch (Which) {
  case Operator::Add:
    return Left + Right;
  case Operator::Subtract:
    return Left - Right;
  case Operator::Multiply:
    return Left * Right;
  default:
    return Left / Right;
  }
}

/// It wraps around, as the machine's does. The divisor is not zero.
static uint64_t onIntegers(Operator Which, uint64_t Left, uint64_t Right,
                           bool IsSigned) {
  const auto Signed = [](uint64_t Bits) { return static_cast<int64_t>(Bits); };
  switch (Which) {
  case Operator::Add:
    return Left + Right;
  case Operator::Subtract:
    return Left - Right;
  case Operator::Multiply:
    return Left * Right;
  case Operator::Divide:
    if (IsSigned)
      return Signed(Right) == -1 ? -Left : Signed(Left) / Signed(Right);
    return Left / Right;
  case Operator::Remainder:
    return Left - Right * onIntegers(Operator::Divide, Left, Right, IsSigned);
  case Operator::ShiftLeft:
    return Left << (Right % 64);
  case Operator::ShiftRight:
    return IsSigned ? Signed(Left) >> (Right % 64) : Left >> (Right % 64);
  case Operator::BitAnd:
    return Left & Right;
  case Operator::BitOr:
    return Left | Right;
  default:
    return Left ^ Right;
  }
}

static Origin originOf(Operator Which, const Value &Left, const Value &Right) {
  // A product is zero because of one factor.
  if (Which == Operator::Multiply)
    for (const Value *Factor : {&Left, &Right})
      if (Factor->is(Kind::Integer) && Factor->Number == 0)
        return Factor->From;
  return Left.From.joined(Right.From);
}

Value Machine::onNumbers(Operator Which, const Value &Left,
                         const Value &Right) {
  const Origin From = Left.From.joined(Right.From);
  const bool AreTyped =
      Left.Of && Right.Of && Left.Of->isNumber() && Right.Of->isNumber();
  const bool Shifts =
      Which == Operator::ShiftLeft || Which == Operator::ShiftRight;
  const Type *Common =
      AreTyped ? Types.common(*Left.Of, Shifts ? *Left.Of : *Right.Of)
               : nullptr;
  if ((Which == Operator::Divide || Which == Operator::Remainder) && Common &&
      !Common->is(Type::Kind::Floating) && Right.is(Kind::Integer) &&
      Right.Number == 0) {
    // On a device it does not trap.
    if (Thread.empty())
      report(Event::Kind::ZeroDivisor, Right.From.Parameters);
    return {};
  }
  if (!Common || !Left.isNumber() || !Right.isNumber())
    return Value::of(Left.is(Kind::Foreign) || Right.is(Kind::Foreign)
                         ? Kind::Foreign
                         : Kind::Unknown,
                     compares(Which) ? Types.Bool : Common, From);
  const Value One = convertedNumber(Left, *Common);
  const Value Other = convertedNumber(Right, *Common);
  const bool IsSigned = Common->is(Type::Kind::Signed);
  if (compares(Which))
    return integer(One.is(Kind::Real) ? holds(Which, One.Real, Other.Real)
                   : IsSigned
                       ? holds(Which, One.Number, Other.Number)
                       : holds<uint64_t>(Which, One.Number, Other.Number),
                   Types.Bool, From);
  if ((Which == Operator::Divide || Which == Operator::Remainder) && IsSigned &&
      Other.Number == -1 && One.Number == llvm::minIntN(Common->Number * 8))
    report(Event::Kind::Abort, From.Parameters);
  Value Wide = Value::of(One.What, nullptr, originOf(Which, One, Other));
  if (One.is(Kind::Real))
    Wide.Real = onReals(Which, One.Real, Other.Real);
  else
    Wide.Number = onIntegers(Which, One.Number, Other.Number, IsSigned);
  return convertedNumber(Wide, *Common);
}

Value Machine::onPointers(Operator Which, const Value &Left,
                          const Value &Right) {
  const Origin From = Left.From.joined(Right.From);
  if (Left.is(Kind::Pointer) && Right.is(Kind::Pointer)) {
    const Type *Of = compares(Which) ? Types.Bool : Types.Long;
    if (Left.Held != Right.Held && Which >= Operator::Equal)
      return integer(Which == Operator::NotEqual, Of, From);
    if (Left.Held != Right.Held || Left.Number == Value::Anywhere ||
        Right.Number == Value::Anywhere)
      return Value::of(Kind::Unknown, Of, From);
    return onNumbers(Which, integer(Left.Number, Types.Long, From),
                     integer(Right.Number, Types.Long));
  }
  if (Right.is(Kind::Pointer) && Which == Operator::Add)
    return onPointers(Which, Right, Left);
  if (!Left.is(Kind::Pointer) || compares(Which))
    return Value::of(Left.is(Kind::Foreign) ? Kind::Foreign : Kind::Unknown,
                     nullptr, From);
  noteUse(Right);
  Value Moved = Left;
  Moved.From = From;
  Moved.Number =
      Left.Number == Value::Anywhere || !Right.is(Kind::Integer)
          ? Value::Anywhere
          : onIntegers(Which == Operator::Add ? Which : Operator::Subtract,
                       Left.Number, Right.Number, true);
  return Moved;
}

Value Machine::decayed(const Value &Loaded) {
  if (!isList(Loaded))
    return Loaded;
  Block *Items = Loaded.Held;
  return Value::of(Kind::Pointer, Types.pointerTo(Items->Item), {},
                   Items->IsForgotten ? Value::Anywhere : 0, Items);
}

Value Machine::onObjects(const Node &Written, const Value &Left,
                         const Value &Right) {
  static const Symbol Equals("operator==");
  const auto Which = static_cast<Operator>(Written.Number);
  const Value One = load(Left);
  const Value Other = load(Right);
  if (One.is(Kind::Foreign) || Other.is(Kind::Foreign))
    return Value::of(Kind::Foreign, nullptr);
  // Equality is the same from either side.
  if (!One.is(Kind::Object) && Which >= Operator::Equal)
    return onObjects(Written, Right, Left);
  const Symbol Name = Which == Operator::NotEqual ? Equals : Written.Text;
  Value Found =
      One.is(Kind::Object)
          ? callMember(*One.Of, Left.is(Kind::Reference) ? Left : variable(One),
                       Name, {}, Right)
          : Value::of(Kind::Missing, nullptr);
  if (Found.is(Kind::Missing) && (isList(One) || isList(Other)))
    return onPointers(Which, decayed(One), decayed(Other));
  if (Found.is(Kind::Missing))
    Found = call(Name, {Left, Right});
  if (Which == Operator::NotEqual && Found.is(Kind::Integer))
    Found.Number = Found.Number == 0;
  return Found;
}

void Machine::noteComparison(const Node &Written, const Value &Left,
                             const Value &Right) {
  const bool OfLists = isList(Left) && isList(Right);
  const auto Describe = [&](const Value &Any, Comparison::Side &To) {
    To.From = OfLists ? Any.Held->SizeFrom : Any.From;
    To.Items.clear();
    if (OfLists)
      To.Items = numbersIn(Any).value_or(Numbers());
    else if (Any.is(Kind::Pointer))
      To.Items.push_back(Any.Held ? 1 : 0);
    else if (Any.isNumber())
      To.Items.push_back(Any.asReal());
  };
  const auto Touches = [&](const Value &Any) {
    return (OfLists ? Any.Held->SizeFrom : Any.From).Parameters != 0;
  };
  if (AwaitsRefusal || (!Touches(Left) && !Touches(Right)))
    return;
  // A variable that is 0 is a loop's counter.
  if (Written.is(Op::Binary) && !Written[1].is(Op::Local) && Right.isNumber() &&
      !Touches(Right) && Right.asReal() <= 0 &&
      Left.From.Exact.What == Path::Part::Item)
    Result.AskedForSign |= Left.From.Parameters;
  const auto [Entry, IsNew] =
      ComparisonAt.try_emplace(&Written, Result.Comparisons.size());
  if (IsNew)
    Result.Comparisons.emplace_back();
  Comparison &Noted = Result.Comparisons[Entry->second];
  Describe(Left, Noted.Left);
  Describe(Right, Noted.Right);
  Noted.OfLists = OfLists;
  Noted.Step = Result.Steps;
}

bool Machine::isWaived(const Node &Written) const {
  // In the order of Operator.
  static constexpr std::array Signs{"<", ">", "<=", ">=", "==", "!="};
  return Waived->Comparison.contains(Written.At.First) &&
         Waived->Operator ==
             Signs[Written.Number - static_cast<int>(Operator::Less)] &&
         Current->In->File.text() == Waived->File;
}

static bool isView(const Value &Any) {
  return Any.is(Kind::Foreign) && Any.Held;
}

Value Machine::onViews(const Value &Left, const Value &Right) {
  static const Symbol Combine("combine");
  if (!isView(Left) || !isView(Right))
    return isView(Left) ? Left : Right;
  callMember(*Left.Of, {}, Combine, {},
             {Left.Held->Items[0], Left.Held->Items[1], Right.Held->Items[0],
              Right.Held->Items[1]});
  return Left;
}

/// Whether an operator works on the two as they are, with nothing to convert.
static bool arePlainIntegers(const Value &Left, const Value &Right) {
  return Left.is(Kind::Integer) && Right.is(Kind::Integer) && Left.Of &&
         Right.Of && Left.Of->is(Type::Kind::Signed) &&
         Right.Of->is(Type::Kind::Signed) && Left.Of->Number >= 4;
}

Value Machine::binary(const Node &Written, const Value &Left,
                      const Value &Right) {
  const auto Which = static_cast<Operator>(Written.Number);
  const Value &One = peek(Left);
  const Value &Other = peek(Right);
  // Most steps of a kernel are these, which can break nothing.
  if (!arePlainIntegers(One, Other) || Run.IsLarge || Waived || Stopped ||
      (Which > Operator::Multiply && !compares(Which)))
    return binaryWithCare(Written, Left, Right);
  const Origin From = One.From.joined(Other.From);
  if (compares(Which)) {
    if (From.Parameters != 0)
      noteComparison(Written, One, Other);
    return integer(holds(Which, One.Number, Other.Number), Types.Bool, From);
  }
  const Type *Common = One.Of->Number < Other.Of->Number ? Other.Of : One.Of;
  return integer(
      llvm::SignExtend64(onIntegers(Which, One.Number, Other.Number, true),
                         Common->Number * 8),
      Common, originOf(Which, One, Other));
}

Value Machine::binaryWithCare(const Node &Written, const Value &Left,
                              const Value &Right) {
  const auto Which = static_cast<Operator>(Written.Number);
  const Value One = load(Left);
  const Value Other = load(Right);
  if (Which == Operator::Divide || Which == Operator::Remainder) {
    noteUse(Other);
    judgeDivisor(Written, One, Other);
  }
  if (Run.IsLarge && Which == Operator::Multiply &&
      judgeProduct(Written, One, Other))
    return Value::of(Kind::Unknown, Types.common(*One.Of, *Other.Of),
                     One.From.joined(Other.From));
  Value Found;
  if (isView(One) || isView(Other))
    Found = onViews(One, Other);
  else if (One.is(Kind::Object) || Other.is(Kind::Object))
    Found = onObjects(Written, Left, Right);
  else if (One.is(Kind::Pointer) || Other.is(Kind::Pointer))
    Found = onPointers(Which, One, Other);
  else
    Found = onNumbers(Which, One, Other);
  // A comparison of texts or shapes runs in the library, which loses its
  // origin.
  if (isList(One) && isList(Other))
    Found.From =
        Found.From.joined(One.Held->SizeFrom).joined(Other.Held->SizeFrom);
  if (compares(Which) && !Stopped)
    noteComparison(Written, One, Other);
  if (Waived && compares(Which) && One.is(Kind::Integer) &&
      Other.is(Kind::Integer) && One.Number == Other.Number &&
      isWaived(Written)) {
    Result.AtEdge = One.From.Parameters | Other.From.Parameters;
    Found.Number = Waived->Passing;
  }
  return Found;
}

} // namespace paddle_tidy::model
