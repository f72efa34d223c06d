#include "matchers/run/Machine.h"

namespace paddle_tidy::model {

using Kind = Value::Kind;

static const Symbol VoidName("void");

Value Machine::convertPointer(const Value &Pointer, const Type &To) {
  Value New = Pointer;
  New.Of = &To;
  const Type *Item = Pointer.Held ? Pointer.Held->Item : nullptr;
  const Type *Wanted = To.Arguments[0];
  // Memory that is read as another type is not followed.
  if (Item && Wanted && Wanted != Item && Wanted->Name != VoidName &&
      (Item->isNumber() || Wanted->isNumber())) {
    forgetThrough(Pointer);
    New.Number = Value::Anywhere;
  }
  return New;
}

Value Machine::convert(const Value &Any, const Type *To) {
  const Value Given = load(Any);
  if (!To || Given.Of == To)
    return copyOf(Given);
  if (!Given.isKnown()) {
    const bool IsForeign = To->is(Type::Kind::Class) ? layoutOf(*To).IsForeign
                                                     : Given.is(Kind::Foreign);
    // A wrapper such as Scalar is still an object.
    if (!IsForeign && To->is(Type::Kind::Class) && Given.Of &&
        Given.Of->isNumber())
      return construct(To, Any);
    return Value::of(IsForeign ? Kind::Foreign : Kind::Unknown, To, Given.From);
  }
  if (Given.Of == Types.Braces &&
      !(To->is(Type::Kind::Class) && layoutOf(*To).IsList))
    return construct(To, Given.Held->Items);
  if (To == Types.Bool)
    return truthOf(Any);
  if (To->isNumber())
    return Given.isNumber() && !(Run.IsLarge && judgeConversion(Given, *To))
               ? convertedNumber(Given, *To)
               : Value::of(Kind::Unknown, To, Given.From);
  if (To->is(Type::Kind::Pointer)) {
    // A C string stays the text that it points to.
    const Value Pointer = Given.Of && Given.Of->Name == Types.String->Name
                              ? Given
                              : decayed(Given);
    return Pointer.is(Kind::Pointer) ? convertPointer(Pointer, *To) : Pointer;
  }
  if (Given.is(Kind::Callable) ||
      (Given.is(Kind::Object) && !isList(Given) &&
       baseNamed(*Given.Of, To->Name) && Given.Of->Name != To->Name))
    return copyOf(Given);
  if (!isList(Given) || !layoutOf(*To).IsList)
    return construct(To, Any);
  const llvm::ArrayRef<Value> Items =
      Given.Held->Items.take_front(std::max<int64_t>(Given.Held->Size, 0));
  const Type *Item = layoutOf(*To).Item;
  // `{list}` is that list, and not a list of it.
  if (Given.Of == Types.Braces && Items.size() == 1 && Item &&
      Item->isNumber() && isList(load(Items[0])))
    return convert(Items[0], To);
  Value New = list(To, Items, Given.Held->SizeFrom);
  New.Held->IsForgotten = Given.Held->IsForgotten;
  static const Symbol Filled("filled");
  callMember(*To, variable(New), Filled, {}, {});
  return New;
}

Value Machine::defaultObject(const Type &Class) {
  const Type::Layout &Read = layoutOf(Class);
  if (Read.IsList)
    return list(&Class, {});
  if (const auto Blank = Blanks.find(&Class); Blank != Blanks.end())
    return copyOf(Blank->second);
  const Value Object =
      Value::of(Kind::Object, &Class, {}, 0, newBlock(Read.Fields.size()));
  while (Object.Held->Items.size() < Read.Fields.size())
    append(*Object.Held, {});
  // A class may hold itself, through a container.
  if (++Depth > MostCalls)
    report(Event::Kind::TooLong);
  for (const auto &[Index, Each] : llvm::enumerate(Read.Fields)) {
    const Node &Declared = *Each.Declared;
    if (Declared[0].has(Node::IsReference) || Stopped)
      continue;
    const Type::Layout &Owner = layoutOf(*Each.In);
    Frame Inner;
    Inner.In = Owner.Source;
    Inner.Now = &Declared;
    Inner.Bound = Owner.Bound;
    Inner.Slots.resize(Owner.Source->Slots);
    Inner.Self = variable(Object);
    Object.Held->Items[Index] = within(Inner, [&] {
      const Type *Of = typeOf(Declared[0]);
      if (!Declared[1].is(Op::Nothing))
        return convert(evaluate(Declared[1]), Of);
      return Of && Of->is(Type::Kind::Class) ? construct(Of, {})
                                             : Value::of(Kind::Unknown, Of);
    });
  }
  --Depth;
  if (Read.Source && Read.Source->IsOfLibrary && !Stopped)
    Blanks[&Class] = copyOf(Object);
  return Object;
}

void Machine::initialize(const Value &Object, const Type &Class,
                         llvm::ArrayRef<Value> Arguments) {
  if (!callMember(Class, Object, ConstructorName, {}, Arguments)
           .is(Kind::Missing) ||
      Arguments.empty())
    return;
  const Type::Layout &Read = layoutOf(Class);
  if (!Linked.members(Class.Name, ConstructorName).empty() ||
      Arguments.size() > Read.Fields.size()) {
    callUnknown(Class.Name, Arguments);
    return;
  }
  for (const auto &[Each, First] : llvm::zip(Read.Fields, Arguments))
    initializeField(Object, Each.Declared->Text, First);
}

Value Machine::construct(const Type *Class, llvm::ArrayRef<Value> Arguments) {
  if (!Class)
    return Arguments.size() == 1 ? load(Arguments[0]) : Value();
  if (Class->Name == VoidName)
    return {};
  if (!Class->is(Type::Kind::Class)) {
    if (!Arguments.empty())
      return convert(Arguments[0], Class);
    return Class->isNumber() ? convertedNumber(integer(0, Types.Int), *Class)
                             : Value::of(Kind::Pointer, Class);
  }
  const Type::Layout &Read = layoutOf(*Class);
  if (Read.IsForeign) {
    static const Symbol Made("made");
    if (!Linked.members(Class->Name, Made).empty())
      callMember(*Class, {}, Made, {}, Arguments);
    callForeign(Arguments);
    const Value First = Arguments.empty() ? Value() : load(Arguments[0]);
    if (Arguments.size() != 2 || !First.is(Kind::Pointer))
      return Value::of(Kind::Foreign, Class, First.From, 0,
                       First.is(Kind::Foreign) ? First.Held : nullptr);
    return Value::of(
        Kind::Foreign, Class, First.From, 0,
        list(Types.Braces, {First, copyOf(load(Arguments[1]))}).Held);
  }
  if (Arguments.size() == 1) {
    const Value Given = load(Arguments[0]);
    const bool IsLost = !Given.isKnown() && !(Given.Of && Given.Of->isNumber());
    if (Given.Of == Class || IsLost || Given.Of == Types.Braces ||
        (Read.IsList && isList(Given)))
      return convert(Given, Class);
  }
  if (!Read.Source && !Read.IsList) {
    if (!Arguments.empty())
      callUnknown(Class->Name, Arguments);
    return Value::of(Kind::Unknown, Class);
  }
  const Value Object = defaultObject(*Class);
  initialize(variable(Object), *Class, Arguments);
  return Object;
}

Value Machine::bind(const Node &Declared, const Value &First) {
  const Type *Wanted = typeOf(Declared);
  if (!Declared.has(Node::IsReference)) {
    const Value &Plain = peek(First);
    return Plain.isNumber() && Plain.Of == Wanted
               ? variable(Plain)
               : variable(convert(First, Wanted));
  }
  if (!First.is(Kind::Reference))
    return variable(!Wanted || First.Of == Wanted ? First
                                                  : convert(First, Wanted));
  // Binding reads nothing, so a bad reference does no harm yet.
  const Block *Target = First.Held;
  if (!Wanted || !Target || First.Number < 0 || First.Number >= Target->Size)
    return First;
  const Type *Given = load(First).Of;
  return !Given || Given == Wanted ||
                 (baseNamed(*Given, Wanted->Name) &&
                  Given->Name != Wanted->Name) ||
                 (Given->is(Type::Kind::Pointer) &&
                  Wanted->is(Type::Kind::Pointer))
             ? First
             : variable(convert(First, Wanted));
}

static std::optional<size_t> indexOf(const Type::Layout &Read, Symbol Name) {
  for (size_t Index = Read.Fields.size(); Index-- > 0;)
    if (Read.Fields[Index].Declared->Text == Name)
      return Index;
  return std::nullopt;
}

Value Machine::field(const Value &Object, Symbol Name) {
  const Value Whole = load(Object);
  if (!Whole.is(Kind::Object))
    return Value::of(Whole.is(Kind::Foreign) ? Kind::Foreign : Kind::Unknown,
                     nullptr);
  if (const std::optional<size_t> Index = indexOf(layoutOf(*Whole.Of), Name)) {
    const Value &Held = Whole.Held->Items[*Index];
    return Held.is(Kind::Reference) ? Held
                                    : Value::referenceTo(Whole.Held, *Index);
  }
  return staticMember(*Whole.Of, Name);
}

void Machine::initializeField(const Value &Object, Symbol Name,
                              const Value &First) {
  const Value Whole = load(Object);
  if (!Whole.is(Kind::Object))
    return;
  const Type::Layout &Read = layoutOf(*Whole.Of);
  if (const std::optional<size_t> Index = indexOf(Read, Name)) {
    const bool IsReference =
        (*Read.Fields[*Index].Declared)[0].has(Node::IsReference);
    Whole.Held->Items[*Index] =
        IsReference ? First : convert(First, Whole.Held->Items[*Index].Of);
  }
}

} // namespace paddle_tidy::model
