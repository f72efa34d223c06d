#include "matchers/run/Machine.h"

namespace paddle_tidy::model {

using Kind = Value::Kind;

static const Symbol ListName("List");
static const Symbol InlineName("Inline");
static const Symbol ForeignName("Foreign");
static const Symbol PackName("...");
static const Symbol ArrayName("std::array");

static const Type *const *boundTo(const Bindings &Bound, int64_t Key) {
  for (const auto &Each : Bound)
    if (Each.first == Key)
      return &Each.second;
  return nullptr;
}

Value Machine::generic(const Node &Parameter) const {
  const Type *const *Found = boundTo(Current->Bound, Parameter.Number);
  if (!Found || !*Found)
    return {};
  return (*Found)->is(Type::Kind::Constant)
             ? integer((*Found)->Number, Types.Int)
             : Value::of(Kind::TypeName, *Found);
}

const Type *Machine::evaluateType(const Node &Written) {
  const Value Found = load(evaluate(Written));
  if (Found.is(Kind::Integer))
    return Types.constant(Found.Number);
  return Found.is(Kind::TypeName) ? Found.Of : nullptr;
}

TypeList Machine::typesOf(llvm::ArrayRef<Node> Written) {
  TypeList All;
  for (const Node &Each : Written) {
    const Type *Found = typeOf(Each);
    if (Found && Found->Name == PackName)
      llvm::append_range(All, Found->Arguments);
    else
      All.push_back(Found);
  }
  return All;
}

/// Whether it is the same type wherever it runs.
static bool isFixed(const Node &Written) {
  return (Written.is(Op::NamedType) || Written.is(Op::PointerType) ||
          Written.is(Op::Integer) || Written.is(Op::Nothing)) &&
         llvm::all_of(Written.Parts, isFixed);
}

Value Machine::typeValue(const Node &Written) {
  const Type *Found = FixedTypes.lookup(&Written);
  if (Found)
    return Value::of(Kind::TypeName, Found);
  switch (Written.What) {
  case Op::NamedType: {
    const llvm::ArrayRef<const Definition *> Class =
        Linked.classes(Written.Text);
    // The library's classes lack the real ones' allocators and the like.
    const size_t Kept = !Class.empty() && Class[0]->IsOfLibrary
                            ? Class[0]->Owner.Parts.size()
                            : Written.Parts.size();
    // One type stands for all that the model has no use for.
    Found = Written.has(Node::IsForeign) && Class.empty()
                ? Types.named(ForeignName)
                : Types.named(Written.Text,
                              typesOf(Written.from(0).take_front(Kept)));
    break;
  }
  case Op::AppliedType:
    if (const Type *Template = typeOf(Written[0]))
      Found = Types.named(Template->Name, typesOf(Written.from(1)));
    break;
  case Op::PointerType:
    Found = Types.pointerTo(typeOf(Written[0]));
    break;
  case Op::ArrayType:
    Found = Types.named(ArrayName, typesOf(Written.Parts));
    break;
  default:
    // The operand of `decltype` is not meant to run, so it must leave no trace.
    const std::optional<Event> Before = Result.LostSight;
    const ParameterSet OldDoubts = std::exchange(Doubted, ~ParameterSet{0});
    const unsigned OldFloor = std::exchange(Floor, NextAge);
    const Value Operand = load(evaluate(Written[0]));
    Found = Operand.is(Kind::Foreign) ? Types.named(ForeignName) : Operand.Of;
    Floor = OldFloor;
    Doubted = OldDoubts;
    Result.LostSight = Before;
  }
  if (!Stopped && isFixed(Written))
    FixedTypes[&Written] = Found;
  return Found ? Value::of(Kind::TypeName, Found) : Value();
}

std::optional<int> Machine::unify(const Node &Pattern, const Type *Actual) {
  if (Pattern.is(Op::Generic)) {
    const Type *const *Known = boundTo(Current->Bound, Pattern.Number);
    if (!Known)
      Current->Bound.emplace_back(Pattern.Number, Actual);
    if (!Known || !*Known || !Actual)
      return 0;
    return *Known == Actual ? std::optional(1) : std::nullopt;
  }
  if (!Actual || Pattern.is(Op::Nothing))
    return 0;
  if (!Pattern.is(Op::NamedType) && !Pattern.is(Op::PointerType)) {
    const Value Fixed = load(evaluate(Pattern));
    if (!Fixed.isKnown())
      return Fixed.is(Kind::Missing) ? std::nullopt : std::optional(0);
    const Type *Wanted =
        Fixed.is(Kind::Integer) ? Types.constant(Fixed.Number) : Fixed.Of;
    return Wanted == Actual ? std::optional(1) : std::nullopt;
  }
  if (Pattern.Text != Actual->Name || Actual->is(Type::Kind::Constant))
    return Pattern.has(Node::IsForeign) && Actual->Name == ForeignName
               ? std::optional(0)
               : std::nullopt;
  const bool HasPack =
      !Pattern.Parts.empty() && Pattern.Parts.back().has(Node::IsPack);
  const llvm::ArrayRef<const Type *> Arguments = Actual->Arguments;
  const llvm::ArrayRef<const Definition *> Class = Linked.classes(Actual->Name);
  const bool IsShortened = !Class.empty() && Class[0]->IsOfLibrary;
  const size_t Single = Pattern.Parts.size() - HasPack;
  if (!IsShortened &&
      (HasPack ? Arguments.size() < Single : Arguments.size() != Single))
    return std::nullopt;
  if (HasPack && !IsShortened)
    unify(Pattern.Parts.back(),
          Types.named(PackName, Arguments.drop_front(Single)));
  int Fixed = 2 - HasPack;
  for (const auto &[Part, Argument] :
       llvm::zip(Pattern.from(0).take_front(Single), Arguments)) {
    const std::optional<int> More = unify(Part, Argument);
    if (!More)
      return std::nullopt;
    Fixed += *More;
  }
  return Fixed;
}

const Type *Machine::baseNamed(const Type &Class, Symbol Name) {
  if (Class.Name == Name)
    return &Class;
  if (Class.is(Type::Kind::Class))
    for (const Type *Base : layoutOf(Class).Bases)
      if (const Type *Found = baseNamed(*Base, Name))
        return Found;
  return nullptr;
}

/// The code compiles, so this only ranks overloads, and deduces on the way.
int Machine::fit(const Node &Parameter, const Value &Argument) {
  enum : std::int8_t {
    ByConstructor = -2,
    ByConversion = 1,
    ByPromotion = 2,
    Exact = 4
  };
  const Type *Given = Argument.is(Kind::Foreign) && !Argument.Of
                          ? Types.named(ForeignName)
                          : Argument.Of;
  if (Parameter.is(Op::Generic) && !boundTo(Current->Bound, Parameter.Number) &&
      Given != Types.Braces) {
    unify(Parameter, Given);
    return Exact;
  }
  if (!Given)
    return 0;
  if (Parameter.is(Op::PointerType)) {
    Given = isList(Argument) ? decayed(Argument).Of : Given;
    if (!Given->is(Type::Kind::Pointer))
      return Given->Name == Types.String->Name ? ByConversion : NoFit;
    const Type *Pointee = Given->Arguments[0];
    if (const Type *Base =
            Pointee ? baseNamed(*Pointee, Parameter[0].Text) : nullptr)
      Pointee = Base;
    const std::optional<int> Fixed = unify(Parameter[0], Pointee);
    return Fixed ? Exact + 1 + *Fixed : ByConversion;
  }
  if (const Type *Base = Parameter.is(Op::NamedType)
                             ? baseNamed(*Given, Parameter.Text)
                             : nullptr) {
    const std::optional<int> Fixed = unify(Parameter, Base);
    return Fixed ? Exact + *Fixed : ByConversion;
  }
  const Type *Wanted = typeOf(Parameter);
  if (!Wanted || Wanted == Given)
    return Wanted ? Exact : 0;
  if (Wanted->isNumber() && Given->isNumber())
    return Wanted->is(Type::Kind::Floating) == Given->is(Type::Kind::Floating)
               ? ByPromotion
               : ByConversion;
  if (Wanted->is(Type::Kind::Pointer) && Given->is(Type::Kind::Pointer))
    return ByConversion;
  if (!Wanted->is(Type::Kind::Class))
    return Wanted == Types.Bool && !isList(Argument) ? ByConstructor : NoFit;
  if (layoutOf(*Wanted).IsList)
    return isList(Argument) ? ByConversion : NoFit;
  return Given == Types.Braces ||
                 !Linked.members(Wanted->Name, ConstructorName).empty()
             ? ByConstructor
             : NoFit;
}

const Type::Layout &Machine::readLayout(const Type &Class) {
  static const Type::Layout NotRead;
  // What is kept across runs must not come from one that has stopped.
  if (Stopped)
    return NotRead;
  Type::Layout &Read = Class.Read.emplace(Type::Layout());
  Read.IsForeign = Class.Name == ForeignName;
  Read.IsList = Class.Name == ListName;
  Read.IsInline = Class.Name == InlineName;
  if (Read.IsList)
    Read.Item = Class.Arguments.front();
  const unsigned Steps = std::exchange(Result.Steps, 0);
  Frame Best;
  int BestScore = -1;
  for (const Definition *Each : Linked.classes(Class.Name)) {
    Frame Tried;
    Tried.In = Each;
    if (const int Score =
            within(Tried, [&] { return unify(Each->Owner, &Class); })
                .value_or(-1);
        Score > BestScore) {
      BestScore = Score;
      Best = std::move(Tried);
    }
  }
  Read.Source = Best.In;
  Read.Bound = Best.Bound;
  for (const Node &Part :
       Best.In ? Best.In->Code.from(0) : llvm::ArrayRef<Node>()) {
    if (Part.is(Op::Declare)) {
      Read.Fields.push_back({&Part, &Class});
    } else if (const Type *Base = within(Best, [&] { return typeOf(Part); })) {
      const Type::Layout &Inherited = layoutOf(*Base);
      // With an unknown argument, a recursive template is its own base.
      if (!Inherited.IsComplete)
        continue;
      Read.Bases.push_back(Base);
      llvm::append_range(Read.Fields, Inherited.Fields);
      Read.IsList |= Inherited.IsList;
      Read.IsInline |= Inherited.IsInline;
      Read.IsForeign |= Inherited.IsForeign;
      Read.Item = Inherited.IsList ? Inherited.Item : Read.Item;
    }
  }
  Result.Steps = Steps;
  Read.IsComplete = true;
  return Read;
}

Value Machine::constantOf(const Definition &Constant, const Type *Class) {
  Frame Inner;
  Inner.In = &Constant;
  Inner.Now = &Constant.Code;
  Inner.Slots.resize(Constant.Slots);
  if (Class)
    Inner.Bound = layoutOf(*Class).Bound;
  // A constant may name itself.
  if (++Depth > MostCalls)
    report(Event::Kind::TooLong);
  const Value Found =
      within(Inner, [&] { return load(evaluate(Constant.Code)); });
  --Depth;
  return Found;
}

static bool isSamePattern(const Node &Left, const Node &Right) {
  return Left.What == Right.What && Left.Text == Right.Text &&
         Left.Number == Right.Number &&
         std::equal(Left.Parts.begin(), Left.Parts.end(), Right.Parts.begin(),
                    Right.Parts.end(), isSamePattern);
}

Value Machine::staticMember(const Type &Class, Symbol Name) {
  const Type::Layout &Read = layoutOf(Class);
  if (!Read.Source)
    return Value::of(Read.IsForeign ? Kind::Foreign : Kind::Unknown, nullptr);
  for (const Definition *Each : Linked.members(Class.Name, Name))
    if (Each->What == Definition::Kind::Constant &&
        isSamePattern(Each->Owner, Read.Source->Owner))
      return constantOf(*Each, &Class);
  for (const Type *Base : Read.Bases)
    if (const Value Inherited = staticMember(*Base, Name);
        !Inherited.is(Kind::Missing))
      return Inherited;
  return Value::of(Read.IsForeign ? Kind::Foreign : Kind::Missing, nullptr);
}

} // namespace paddle_tidy::model
