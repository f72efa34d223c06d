#include "matchers/run/Machine.h"

namespace paddle_tidy::model {

using Kind = Value::Kind;

/// Items are kept up to this index. A block that is written beyond it is
/// forgotten.
static constexpr int64_t MostItems = 1 << 14;
/// So far from its block, an address is almost surely not mapped.
static constexpr int64_t FarAway = int64_t{1} << 28;

Block *Machine::newBlock(int64_t Size, const Type *Item) {
  auto *New = new (Arena.Allocate<Block>()) Block;
  New->Size = Size;
  New->Item = Item;
  New->Age = NextAge++;
  return New;
}

void Machine::reserve(Block &Target, size_t Room) {
  Value *const Moved = Arena.Allocate<Value>(Room);
  std::uninitialized_copy(Target.Items.begin(), Target.Items.end(), Moved);
  Target.Items = {Moved, Target.Items.size()};
  Target.Room = Room;
}

void Machine::append(Block &Target, const Value &Item) {
  const size_t Count = Target.Items.size();
  if (Count == Target.Room)
    reserve(Target, std::max<size_t>(2 * Count, 4));
  new (Target.Items.end()) Value(Item);
  Target.Items = {Target.Items.data(), Count + 1};
}

Value Machine::variable(const Value &First) {
  Block *New = newBlock(1);
  New->Items = *new (Arena.Allocate<Value>()) Value(First);
  New->Room = 1;
  return Value::referenceTo(New, 0);
}

Value Machine::list(const Type *Of, llvm::ArrayRef<Value> Items,
                    Origin SizeFrom) {
  Block *New = newBlock(Items.size(), layoutOf(*Of).Item);
  New->SizeFrom = SizeFrom;
  New->StartsAtNull = !layoutOf(*Of).IsInline;
  reserve(*New, Items.size());
  for (const Value &Each : Items) {
    append(*New, New->Item ? convert(Each, New->Item) : Each);
    noteUse(New->Items.back());
  }
  return Value::of(Kind::Object, Of, {}, 0, New);
}

Value Machine::buffer(const Type *Item, int64_t Count,
                      llvm::ArrayRef<Value> Filling) {
  Block *New = newBlock(Count, Item);
  New->IsBuffer = true;
  New->IsInput = !Filling.empty();
  New->StartsAtNull = true;
  New->Filling = Filling.copy(Arena);
  return Value::of(Kind::Pointer, Types.pointerTo(Item), {}, 0, New);
}

bool Machine::mayAccess(const Value &Reference, Event::Kind IfStray) {
  const Block *Target = Reference.Held;
  const int64_t Index = Reference.Number;
  if (Target &&
      (Index == Value::Anywhere || (Target->IsForgotten && !Target->IsBuffer)))
    return false;
  // A vector keeps the memory of the items that it has dropped.
  if (Target && Index >= 0 &&
      (Index < Target->Size ||
       (Target->StartsAtNull &&
        Index < static_cast<int64_t>(Target->Items.size()))))
    return true;
  const ParameterSet Blamed =
      Reference.From.Parameters | (Target ? Target->SizeFrom.Parameters : 0);
  if (!Target)
    judgeNull(Reference);
  Event::Kind What =
      Index >= FarAway || Index <= -FarAway ? Event::Kind::FarAccess : IfStray;
  // Nothing is allocated for an empty tensor or a new vector.
  if (!Target ||
      (Target->Size == 0 && Target->Items.empty() && Target->StartsAtNull))
    What = Event::Kind::NullPointer;
  std::optional<Event> &Kept = What == IfStray ? Result.BadAccess : Result.End;
  const bool IsFirst = !Kept;
  report(What, Blamed);
  if (IsFirst && Kept) {
    Kept->IsAtFixedPlace = Index < 0;
    Kept->IsInList = Target && !Target->IsBuffer;
    if (!Stray.Way.empty() && Stray.Held == Target && Stray.Index == Index) {
      Kept->Way = Stray.Way;
      Kept->MayBeBeyondFirst = !Stray.IsLiteral || Index != 0;
      Kept->IsAtFixedPlace |= Stray.IsLiteral;
    }
  }
  return false;
}

static Value unwritten(const Block &Target, int64_t Index) {
  return Target.Filling.empty() ? Value::of(Kind::Unknown, Target.Item)
                                : Target.Filling[Index % Target.Filling.size()];
}

Value Machine::loadWithCare(const Value &Any) {
  if (!mayAccess(Any, Event::Kind::BadRead) || Any.Held->IsForgotten) {
    const Type *Item = Any.Held ? Any.Held->Item : nullptr;
    const bool IsForeign =
        Item && Item->is(Type::Kind::Class) && layoutOf(*Item).IsForeign;
    const bool IsMisread =
        Any.Held && !Any.Held->IsForgotten && Any.Number != Value::Anywhere;
    // Whatever is done with a missing object is a use of it.
    UsedMisread |= IsMisread && (!Item || !Item->isNumber());
    return Value::of(IsForeign ? Kind::Foreign : Kind::Unknown, Item,
                     {IsMisread ? Origin::Misread : 0, {}});
  }
  const Block &Source = *Any.Held;
  // A field may be a reference itself.
  return Any.Number < static_cast<int64_t>(Source.Items.size())
             ? load(Source.Items[Any.Number])
             : unwritten(Source, Any.Number);
}

void Machine::forget(Block &Target) {
  Losses += !Target.IsForgotten;
  Target.IsForgotten = true;
}

/// What a function that is given \p Argument can write to.
void Machine::forgetThrough(const Value &Argument) {
  if (!Argument.is(Kind::Pointer) || !Argument.Held || Argument.Held->IsInput)
    return;
  if (Argument.Held->IsBuffer)
    return forget(*Argument.Held);
  // A list keeps its length.
  for (Value &Each : Argument.Held->Items)
    if (Each.isNumber() && (Argument.Held->Item || Argument.Held->Size == 1)) {
      Each = Value::of(Kind::Unknown, Each.Of);
      ++Losses;
    }
}

static bool isSame(const Value &Left, const Value &Right) {
  if (Left.What != Right.What)
    return false;
  if (!Left.is(Kind::Object))
    return Left.Number == Right.Number && Left.Held == Right.Held;
  const Block &One = *Left.Held;
  const Block &Other = *Right.Held;
  return One.Size == Other.Size && One.IsForgotten == Other.IsForgotten &&
         std::equal(One.Items.begin(), One.Items.end(), Other.Items.begin(),
                    Other.Items.end(), isSame);
}

void Machine::store(const Value &Reference, const Value &New) {
  if (!Reference.is(Kind::Reference))
    return;
  // The commonest store: a number, in place of one of its type.
  if (const Value &Old = peek(Reference), &Plain = peek(New);
      Old.isNumber() && Plain.isNumber() && Old.Of == Plain.Of &&
      !Reference.Held->Item && !isUncertain(*Reference.Held)) {
    Reference.Held->Items[Reference.Number] = Plain;
    return;
  }
  // It is read, even if the model does not keep what is written.
  const Value Read = load(New);
  Block *Target = Reference.Held;
  if (Target && (Target->Item || isUncertain(*Target)))
    noteUse(Read);
  if (Target && Reference.Number == Value::Anywhere)
    return forgetThrough(Value::of(Kind::Pointer, nullptr, {}, 0, Target));
  if (!mayAccess(Reference, Event::Kind::BadWrite) || Target->IsForgotten)
    return;
  // Only two threads of a launch are run.
  if (Reference.Number >= MostItems || (Target->IsBuffer && !Thread.empty()))
    return forget(*Target);
  while (static_cast<int64_t>(Target->Items.size()) <= Reference.Number)
    append(*Target, unwritten(*Target, Target->Items.size()));
  const Value Old = Target->Items[Reference.Number];
  if (Old.is(Kind::Reference))
    return store(Old, New);
  Value Stored = convert(New, Old.Of);
  const bool AreObjects = Old.is(Kind::Object) && Stored.is(Kind::Object);
  if (isUncertain(*Target) && !isSame(Old, Stored)) {
    if (AreObjects && !isList(Old) && Old.Held->Size == Stored.Held->Size) {
      for (int64_t Field = 0; Field < Old.Held->Size; ++Field)
        store(Value::referenceTo(Old.Held, Field), Stored.Held->Items[Field]);
      return;
    }
    Losses += Old.isKnown();
    const bool StaysInBlock =
        Old.is(Kind::Pointer) && Old.Held && Old.Held == Stored.Held;
    Losses -= StaysInBlock && Old.Number == Value::Anywhere;
    Stored =
        StaysInBlock
            ? Value::of(Kind::Pointer, Old.Of, {}, Value::Anywhere, Old.Held)
            : Value::of(Old.is(Kind::Foreign) ? Kind::Foreign : Kind::Unknown,
                        Old.Of);
  } else if (AreObjects) {
    // References to its parts stay valid.
    Stored.Held->Age = Old.Held->Age;
    *Old.Held = *Stored.Held;
    reserve(*Old.Held, Old.Held->Items.size());
    return;
  }
  Target->Items[Reference.Number] = Stored;
}

Value Machine::copyOf(const Value &Any) {
  if (!Any.is(Kind::Object))
    return Any;
  Value Copy = Any;
  Copy.Held = new (Arena.Allocate<Block>()) Block(*Any.Held);
  reserve(*Copy.Held, Any.Held->Items.size());
  Copy.Held->Age = NextAge++;
  Result.Steps += Copy.Held->Items.size() / 8;
  for (Value &Each : Copy.Held->Items)
    if (Each.is(Kind::Object))
      Each = copyOf(Each);
  return Copy;
}

void Machine::resize(Block &List, const Value &Size) {
  noteUse(Size);
  if (!Size.is(Kind::Integer) || isUncertain(List) || List.IsForgotten)
    return forget(List);
  // As a size_t it is more than can be allocated.
  if (Size.Number < 0 || Size.Number >= int64_t{1} << 40)
    return report(Event::Kind::StrayException, Size.From.Parameters);
  if (Size.Number > MostItems)
    return report(Event::Kind::TooLarge, Size.From.Parameters);
  List.Items = List.Items.take_front(std::max<int64_t>(List.Size, 0));
  while (static_cast<int64_t>(List.Items.size()) < Size.Number)
    append(List, construct(List.Item, {}));
  Result.Steps += std::abs(Size.Number - List.Size);
  List.Size = Size.Number;
  List.SizeFrom = Size.From;
}

std::optional<Numbers> Machine::numbersIn(const Value &List) {
  if (!isList(List) || List.Held->IsForgotten || List.Held->Size < 0)
    return std::nullopt;
  Numbers Found;
  for (const Value &Each : List.Held->Items.take_front(List.Held->Size)) {
    if (!Each.isNumber())
      return std::nullopt;
    Found.push_back(Each.asReal());
  }
  return Found;
}

} // namespace paddle_tidy::model
