// What each operation needs of its operands. A new kind of guard starts here.
#include "matchers/run/Machine.h"

#include "llvm/Support/MathExtras.h"

namespace paddle_tidy::model {

using Kind = Value::Kind;

std::vector<Place> Machine::wayTo(const Frame &Last) {
  std::vector<Place> Way;
  for (const Frame *Each = &Last; Each; Each = Each->Caller)
    if (!Each->In->IsOfLibrary)
      Way.push_back({Each->In->File,
                     (Each->Now ? *Each->Now : Each->In->Code).At, Each->In});
  std::reverse(Way.begin(), Way.end());
  return Way;
}

const Frame &Machine::user() const {
  const Frame *Found = Current;
  while (Found->In->IsOfLibrary)
    Found = Found->Caller;
  return *Found;
}

Break *Machine::noteBreak(Need What, const Frame &In, const Node &Operand,
                          Origin From, int64_t Index) {
  if (Stopped || !IsOwnStage || Result.BadAccess || In.In->IsOfLibrary ||
      isOfLargeTensors(What) != Run.IsLarge || From.Parameters == 0 ||
      (From.Parameters & (Doubted | Origin::OfContents)) != 0)
    return nullptr;
  // A loop breaks the same operation again.
  if (llvm::any_of(Result.Breaks, [&](const Break &Each) {
        return Each.Way.back().In == In.In &&
               Each.Operand.First == Operand.At.First;
      }))
    return nullptr;
  Result.Breaks.push_back({What, wayTo(In), Operand.At, From, Index});
  return &Result.Breaks.back();
}

ParameterSet Machine::parametersIn(const Value &Any, unsigned Levels) const {
  ParameterSet Found = Any.From.Parameters;
  if (!Any.Held || Levels == 0)
    return Found;
  Found |= Any.Held->SizeFrom.Parameters;
  if (!Any.Held->IsBuffer)
    for (const Value &Each : Any.Held->Items)
      Found |= parametersIn(Each, Levels - 1);
  return Found;
}

static bool isInteger(const Type *Of) {
  return Of && Of->isNumber() && !Of->is(Type::Kind::Floating);
}

static bool isProduct(const Node &Written) {
  return Written.is(Op::Binary) &&
         static_cast<Operator>(Written.Number) == Operator::Multiply;
}

void Machine::judgeDivisor(const Node &Division, const Value &Left,
                           const Value &Right) {
  if (!isInteger(Left.Of) || !Right.is(Kind::Integer) || Right.Number != 0 ||
      !Thread.empty())
    return;
  // A guard belongs on the factor that is zero.
  const Node *Zero = &Division[1];
  while (isProduct(*Zero) ||
         (Zero->is(Op::Construct) && Zero->Parts.size() == 2)) {
    const Value First = isProduct(*Zero) ? load(evaluate((*Zero)[0])) : Value();
    Zero = &(*Zero)[First.is(Kind::Integer) && First.Number == 0 ? 0 : 1];
  }
  Current->Now = &Division;
  if (Break *New = noteBreak(Need::Divisor, *Current, *Zero, Right.From))
    New->Dividend = Left.From.Parameters;
}

void Machine::judgeIndex(const Node &Subscript, const Value &List,
                         const Value &Index) {
  if (!isList(List) || List.Held->IsForgotten ||
      List.Held->SizeFrom.Exact.What != Path::Part::Length ||
      !Index.is(Kind::Integer) || Index.From.Parameters != 0 ||
      Index.Number < List.Held->Size)
    return;
  if (Break *New = noteBreak(Need::Length, *Current, Subscript[0],
                             List.Held->SizeFrom, Index.Number))
    New->IsLiteral = Subscript[1].is(Op::Integer);
}

void Machine::judgeNull(const Value &Reference) {
  if (Reference.From.Exact.What != Path::Part::Count)
    return;
  const Frame *User = &user();
  if (!User->Now)
    return;
  // It is `bias` in `bias.get().dims()`.
  const Node *Object = User->Now;
  while (Object->is(Op::Call) || Object->is(Op::Member) ||
         Object->is(Op::Dereference))
    Object = &(*Object)[0];
  noteBreak(Need::Presence, *User, Object->is(Op::Local) ? *Object : *User->Now,
            Reference.From);
}

static bool holds(const Node &Code, bool (*Test)(const Node &)) {
  return Test(Code) || llvm::any_of(Code.Parts, [&](const Node &Part) {
           return holds(Part, Test);
         });
}

/// `Gather<int>(x)` or `Gather<int>()(x)`, but not `x.data<int>()`.
static bool callsTemplate(const Node &Code) {
  if (!Code.is(Op::Call))
    return false;
  const Node &Callee = Code[0].is(Op::Construct) ? Code[0][0] : Code[0];
  return (Callee.is(Op::Name) || Callee.is(Op::NamedType)) &&
         !Callee.Parts.empty();
}

/// Whether each branch runs code that is made for its type.
static bool picksCode(const Node &Choice) {
  if (!Choice.is(Op::If))
    return Choice.is(Op::Nothing) || holds(Choice, callsTemplate);
  return holds(Choice[1], callsTemplate) && picksCode(Choice[2]);
}

static bool isOpenChoice(const Node &Code) {
  if (Code.is(Op::Switch))
    return picksCode(Code) && llvm::none_of(Code.from(1), [](const Node &Each) {
             return Each.is(Op::Label) && Each[0].is(Op::Nothing);
           });
  if (!Code.is(Op::If) || !Code[2].is(Op::If) ||
      static_cast<Operator>(Code[0].Number) != Operator::Equal)
    return false;
  const Node *Last = &Code;
  while (Last->is(Op::If))
    Last = &(*Last)[2];
  return Last->is(Op::Nothing) && picksCode(Code);
}

bool holdsOpenChoice(const Node &Code) { return holds(Code, isOpenChoice); }

void Machine::judgeChoice(const Node &Choice) {
  const Node &Test = Choice[0];
  const bool IsSwitch = Choice.is(Op::Switch);
  const auto Compared = ComparisonAt.find(
      IsSwitch && Choice.Parts.size() > 1 ? &Choice[1] : &Test);
  if (Compared == ComparisonAt.end())
    return;
  const Comparison &Sides = Result.Comparisons[Compared->second];
  const bool IsLeft = Sides.Left.From.Exact.What == Path::Part::Type;
  const Origin From = (IsLeft ? Sides.Left : Sides.Right).From;
  if (From.Exact.What != Path::Part::Type || !isOpenChoice(Choice))
    return;
  // After branches that return, what follows is the last branch.
  const Node &Body = Current->Function->body().Parts.back();
  if (&Body.Parts.back() != &Choice &&
      holds(Choice, [](const Node &Part) { return Part.is(Op::Return); }))
    return;
  Current->Now = IsSwitch ? &Test : &Test[IsLeft ? 0 : 1];
  noteBreak(Need::Branch, *Current, *Current->Now, From);
}

void Machine::judgeExtents(const Value &Shape) {
  // An extent of -1 is not yet known, and a copy of an argument is the user's
  // own wish.
  for (const Value &Each :
       isList(Shape) ? Shape.Held->Items : llvm::ArrayRef<Value>())
    if (Each.is(Kind::Integer) && Each.Number < -1 && Floor == 0 &&
        Each.From.Exact.What == Path::Part::None && user().Now)
      noteBreak(Need::Extent, user(), *user().Now, Each.From, Each.Number);
}

void Machine::judgeCounter(const Node &Condition) {
  if (!Condition.is(Op::Binary) || !Condition[0].is(Op::Local) ||
      !llvm::is_contained({Operator::Less, Operator::LessEqual},
                          static_cast<Operator>(Condition.Number)))
    return;
  const Type *Counter = load(evaluate(Condition[0])).Of;
  const Value Bound = load(evaluate(Condition[1]));
  Current->Now = &Condition;
  if (isInteger(Counter) && Counter->Number == 4 && Bound.is(Kind::Integer) &&
      Bound.Number > UINT32_MAX)
    noteBreak(Need::Counter, *Current, Condition[0], Bound.From);
}

void Machine::noteIfWide(const Node &Written, const Value &Found) {
  const Value *Number = &Found;
  if (Found.is(Kind::Reference) && Found.Held && Found.Number >= 0 &&
      Found.Number < static_cast<int64_t>(Found.Held->Items.size()))
    Number = &Found.Held->Items[Found.Number];
  if (Number->is(Kind::Integer) && Number->Number > INT32_MAX &&
      !Current->In->IsOfLibrary)
    WideNumbers.push_back({Current, &Written, Number->Number});
}

bool Machine::judgeConversion(const Value &Number, const Type &To) {
  if (!Number.is(Kind::Integer) || Number.From.Parameters == 0 ||
      !isInteger(&To) || To.Number != 4 || Number.Number <= INT32_MAX ||
      convertedNumber(Number, To).Number == Number.Number)
    return false;
  // After an earlier stage has cut it short, the rest runs on another size.
  if (!IsOwnStage)
    Doubted |= Number.From.Parameters;
  // A conversion has no node. It takes a value that was just computed, here or
  // as an argument.
  const auto Recent = llvm::reverse(llvm::ArrayRef(WideNumbers).take_back(16));
  const auto Source = llvm::find_if(Recent, [&](const WideNumber &Each) {
    return Each.Number == Number.Number &&
           (Each.In == Current || Each.In == Current->Caller);
  });
  // A thread only stays within a bound that the host has cut short.
  if (!Thread.empty() && !Result.Breaks.empty())
    return true;
  const bool IsCopy = Number.From.Exact.What != Path::Part::None;
  if (Current->In->IsOfLibrary) {
    if (Current->In->Name.unqualified() == "accumulate")
      noteBreak(Need::Total, user(), *user().Now, Number.From);
  } else if (Source != Recent.end() && (!IsCopy || Run.Device == GpuDevice)) {
    // Only on a GPU is a single dimension that large in practice.
    Frame At = *Source->In;
    At.Now = Source->Written;
    noteBreak(IsCopy ? Need::Dimension : Need::Width, At, *At.Now, Number.From);
  }
  return true;
}

bool Machine::judgeProduct(const Node &Product, const Value &Left,
                           const Value &Right) {
  if (!Left.is(Kind::Integer) || !Right.is(Kind::Integer) ||
      Left.Of->Number != 4 || Right.Of->Number != 4 ||
      llvm::isInt<32>(Left.Number * Right.Number) ||
      (Types.common(*Left.Of, *Right.Of)->is(Type::Kind::Unsigned) &&
       (Thread.empty() || llvm::isUInt<32>(Left.Number * Right.Number))))
    return false;
  // The size of a block is a constant.
  if ((Left.From.Parameters != 0 && Right.From.Parameters != 0) ||
      !Thread.empty())
    noteBreak(Need::Product, *Current, Product, Left.From.joined(Right.From));
  return true;
}

} // namespace paddle_tidy::model
