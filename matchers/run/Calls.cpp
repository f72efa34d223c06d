#include "matchers/run/Machine.h"

#include "llvm/ADT/Twine.h"

namespace paddle_tidy::model {

using Kind = Value::Kind;

static const Symbol CallOperator("operator()");

Values Machine::argumentsOf(llvm::ArrayRef<Node> Written) {
  Values All;
  for (const Node &Each : Written) {
    if (!Each.is(Op::Spread))
      All.push_back(evaluate(Each));
    else if (const Value Pack = load(evaluate(Each[0]));
             Pack.Of == Types.Braces && Pack.Held)
      llvm::append_range(All, Pack.Held->Items);
    else
      report(Event::Kind::Gap, ~ParameterSet{0});
  }
  return All;
}

static bool mayAct(const Node &Code) {
  return Code.is(Op::Assign) || Code.is(Op::Update) || Code.is(Op::Throw) ||
         llvm::any_of(Code.Parts, mayAct);
}

Value Machine::callForeign(llvm::ArrayRef<Value> Arguments) {
  for (const Value &Each : Arguments) {
    const Value Given = load(Each);
    noteUse(Given);
    if (Given.is(Kind::Callable) && mayAct(*Given.Held->Code))
      report(Event::Kind::Gap, ~ParameterSet{0});
    forgetThrough(Given);
  }
  return Value::of(Kind::Foreign, nullptr);
}

Value Machine::callUnknown(Symbol Name, llvm::ArrayRef<Value> Arguments) {
  ParameterSet Given = 0;
  for (const Value &Each : Arguments)
    Given |= parametersIn(Each);
  report(Event::Kind::UnknownCallee, Given, Name);
  callForeign(Arguments);
  return {};
}

Value Machine::enter(Frame &Prepared, llvm::ArrayRef<Value> Arguments) {
  if (++Depth > MostCalls)
    report(Event::Kind::TooLong);
  if (!Prepared.In->IsOfLibrary &&
      !llvm::is_contained(Result.Entered, Prepared.In))
    Result.Entered.push_back(Prepared.In);
  const unsigned OldFloor = Floor;
  Prepared.Slots.resize(Prepared.In->Slots);
  within(Prepared, [&] {
    for (const auto &[Index, Each] :
         llvm::enumerate(Prepared.Function->parameters())) {
      if (Each.has(Node::IsPack))
        Prepared.Slots[Each.Number] = variable(
            list(Types.Braces,
                 Arguments.drop_front(std::min(Index, Arguments.size()))));
      else
        Prepared.Slots[Each.Number] =
            bind(Each[0], Index < Arguments.size() ? Arguments[Index]
                                                   : evaluate(Each[1]));
    }
    return execute(Prepared.Function->body());
  });
  Floor = OldFloor;
  --Depth;
  return Prepared.Result ? *Prepared.Result : Value();
}

Value Machine::callNamed(const Node &Name,
                         llvm::ArrayRef<const Type *> Explicit,
                         llvm::ArrayRef<Value> Arguments) {
  if (Stopped)
    return {};
  if (const std::optional<Value> Built =
          intrinsic(Name.Text, Explicit, Arguments))
    return *Built;
  if (Frame Prepared;
      choose(globalsNamed(Name.Text), Explicit, Arguments, Prepared))
    return enter(Prepared, Arguments);
  if (!Name.has(Node::IsForeign))
    return callUnknown(Name.Text, Arguments);
  // A macro whose header is missing may be a check, and cuDNN tests its sizes.
  if (!Name.Text.text().starts_with("std::"))
    for (const Value &Each : Arguments)
      if (const Value Given = load(Each); Given.isNumber())
        Doubted |= Given.From.Parameters;
  return callForeign(Arguments);
}

Value Machine::callMember(Overloads &Among, const Value &Self, Symbol Name,
                          llvm::ArrayRef<const Type *> Explicit,
                          llvm::ArrayRef<Value> Arguments) {
  const Type &Class = *Among.Class;
  Frame Prepared;
  if (choose(Among, Explicit, Arguments, Prepared)) {
    Prepared.Self = Self;
    Prepared.Self.Of = &Class;
    return enter(Prepared, Arguments);
  }
  if (choose(Among, Explicit, Arguments, Prepared,
             Definition::Kind::Defaults) &&
      Arguments.size() < Prepared.Function->parameters().size()) {
    Values All(Arguments);
    for (const Node &Each :
         llvm::drop_begin(Prepared.Function->parameters(), Arguments.size()))
      All.push_back(within(Prepared, [&] { return evaluate(Each[1]); }));
    return callMember(Among, Self, Name, Explicit, All);
  }
  const Type::Layout &Read = layoutOf(Class);
  for (const Type *Base : Read.Bases)
    if (const Value Inherited =
            callMember(*Base, Self, Name, Explicit, Arguments);
        !Inherited.is(Kind::Missing))
      return Inherited;
  return Read.IsForeign ? callForeign(Arguments)
                        : Value::of(Kind::Missing, nullptr);
}

const Type &Machine::seenAs(const Value &Object, const Value &Loaded) {
  const Type *Base = Object.Of && Object.Of != Loaded.Of
                         ? baseNamed(*Loaded.Of, Object.Of->Name)
                         : nullptr;
  return Base ? *Base : *Loaded.Of;
}

Value Machine::callMethod(const Value &Object, Symbol Name,
                          llvm::ArrayRef<const Type *> Explicit,
                          llvm::ArrayRef<Value> Arguments) {
  const Value Self = load(Object);
  if (Self.is(Kind::Foreign) && Self.Held) {
    Values All(Self.Held->Items.begin(), Self.Held->Items.end());
    llvm::append_range(All, Arguments);
    return callMember(*Self.Of, {}, Name, {}, All);
  }
  if (Self.is(Kind::Foreign))
    return callForeign(Arguments);
  if (!Self.is(Kind::Object)) {
    Doubted |= Self.From.Parameters;
    return callUnknown(Name, Arguments);
  }
  if (isList(Self))
    if (const std::optional<Value> Built = listMethod(Self, Name, Arguments))
      return *Built;
  Overloads &Seen = membersNamed(seenAs(Object, Self), Name);
  const Value Returned =
      callMember(Seen.AreVirtual ? membersNamed(*Self.Of, Name) : Seen,
                 Object.is(Kind::Reference) ? Object : variable(Self), Name,
                 Explicit, Arguments);
  if (!Returned.is(Kind::Missing))
    return Returned;
  // A field may hold a functor.
  if (const Value Held = field(Object, Name); Held.is(Kind::Reference))
    return callValue(Held, Arguments);
  Doubted |= parametersIn(Self);
  return callUnknown(Symbol((Self.Of->Name.text() + "::" + Name.text()).str()),
                     Arguments);
}

Value Machine::callValue(const Value &Callee, llvm::ArrayRef<Value> Arguments) {
  const Value Called = load(Callee);
  if (!Called.is(Kind::Callable))
    return callMethod(Callee, CallOperator, {}, Arguments);
  const Node &Code = *Called.Held->Code;
  Frame Inner = *Called.Held->Captured;
  Inner.Function = &Code;
  Inner.Result.reset();
  Inner.MayHaveLeft = Flow::Next;
  if (Code.is(Op::Name))
    return within(
        Inner, [&] { return callNamed(Code, typesOf(Code.Parts), Arguments); });
  if (!within(Inner, [&] { return deduce(Code, {}, Arguments, false); }))
    return callUnknown(CallOperator, Arguments);
  return enter(Inner, Arguments);
}

Value Machine::evaluateCall(const Node &Call) {
  const Node &Callee = Call[0];
  const bool IsMember = Callee.is(Op::Member) || Callee.is(Op::Scoped);
  const Value Subject =
      Callee.is(Op::Name) ? Value() : evaluate(IsMember ? Callee[0] : Callee);
  const Values Arguments =
      Call.Parts.size() > 1 ? argumentsOf(Call.from(1)) : Values();
  const size_t FirstType = IsMember ? 1 : 0;
  const TypeList Explicit =
      (IsMember || Callee.is(Op::Name)) && Callee.Parts.size() > FirstType
          ? typesOf(Callee.from(FirstType))
          : TypeList();
  Current->Now = &Call;
  if (Callee.is(Op::Name))
    return callNamed(Callee, Explicit, Arguments);
  if (!IsMember)
    return callValue(Subject, Arguments);
  if (Callee.is(Op::Member) || !Subject.is(Kind::TypeName))
    return callMethod(Subject, Callee.Text, Explicit, Arguments);
  const Value Returned =
      callMember(*Subject.Of, Current->Self, Callee.Text, Explicit, Arguments);
  return Returned.is(Kind::Missing)
             ? callUnknown(
                   Symbol((Subject.Of->Name.text() + "::" + Callee.Text.text())
                              .str()),
                   Arguments)
             : Returned;
}

} // namespace paddle_tidy::model
