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

bool Machine::isForOtherDevice(const Node &Parameter, const Value &Argument) {
  static const Symbol OfCpu("paddle::CPUContext");
  static const Symbol OfGpu("paddle::GPUContext");
  if (Run.Device != GpuDevice || !(Parameter.Text == OfCpu))
    return false;
  const Type *Given = load(Argument).Of;
  return Given && Given->Name == OfGpu;
}

std::optional<int> Machine::deduce(const Node &Function,
                                   llvm::ArrayRef<const Type *> Explicit,
                                   llvm::ArrayRef<Value> Arguments,
                                   bool HasRivals) {
  const std::vector<Node> &Parameters = Function.parameters();
  const bool HasPack =
      !Parameters.empty() && Parameters.back().has(Node::IsPack);
  const size_t Fixed = Parameters.size() - HasPack;
  if ((Arguments.size() > Fixed && !HasPack) ||
      (Arguments.size() < Fixed &&
       Parameters[Arguments.size()][1].is(Op::Nothing)) ||
      (HasRivals && Explicit.size() > Function.generics().size()))
    return std::nullopt;
  int Score = -static_cast<int>(HasPack);
  for (const auto &[Pattern, Given] :
       llvm::zip(Function.generics(), Explicit)) {
    const std::optional<int> More = unify(Pattern, Given);
    if (!More)
      return std::nullopt;
    Score += *More;
  }
  // The overload for this device may be in a file that was not read.
  if (!HasRivals && Fixed > 0 && !Arguments.empty() &&
      isForOtherDevice(Parameters[0][0], Arguments[0]))
    return std::nullopt;
  if (!HasRivals && Function.generics().size() <= Explicit.size())
    return Score;
  for (const auto &[Parameter, Given] :
       llvm::zip(llvm::ArrayRef(Parameters).take_front(Fixed), Arguments)) {
    const Block *Target = Given.is(Kind::Reference) ? Given.Held : nullptr;
    const bool IsStray =
        Given.is(Kind::Reference) &&
        (!Target || Given.Number < 0 || Given.Number >= Target->Size);
    Score +=
        fit(Parameter[0],
            IsStray ? Value::of(Kind::Unknown, Target ? Target->Item : nullptr)
                    : load(Given));
  }
  if (HasRivals && Score < NoFit / 2)
    return std::nullopt;
  for (const Node &Each : Function.generics()) {
    if (!Each.is(Op::Generic) || generic(Each).isKnown())
      continue;
    for (const Node &Part : Each.Parts)
      if (evaluate(Part).is(Kind::Missing))
        return std::nullopt;
    if (!Each.Parts.empty())
      unify(Each, typeOf(Each[0]));
    else if (!HasPack)
      Score -= 10;
  }
  // An `enable_if` in the result.
  if (HasRivals && Function.result().is(Op::Scoped) &&
      evaluate(Function.result()).is(Kind::Missing))
    return std::nullopt;
  return Score;
}

std::optional<Machine::Choice>
Machine::choose(llvm::ArrayRef<const Definition *> Candidates,
                const Type *Class, llvm::ArrayRef<const Type *> Explicit,
                llvm::ArrayRef<Value> Arguments, Definition::Kind Wanted) {
  std::optional<Choice> Best;
  for (const Definition *Each : Candidates) {
    if (Each->What != Wanted)
      continue;
    // Most functions have no rival, so the first is tried in its place.
    const bool IsFirst = !Best;
    Choice Rival;
    Choice &Next = IsFirst ? Best.emplace(Choice::Blank()) : Rival;
    Frame &Tried = Next.Prepared;
    Tried.In = Each;
    Tried.Function = &Each->Code;
    Tried.Now = &Each->Code;
    const std::optional<int> Score = within(Tried, [&]() -> std::optional<int> {
      const std::optional<int> OfClass = Class ? unify(Each->Owner, Class) : 0;
      // The built-in operators are rivals too.
      const bool HasRivals =
          Candidates.size() > 1 || (!Class && Each->Name.isOperator());
      const std::optional<int> Own =
          OfClass ? deduce(Each->Code, Explicit, Arguments, HasRivals)
                  : std::nullopt;
      // The class is chosen before its method.
      return Own ? std::optional(*OfClass * -NoFit + *Own) : std::nullopt;
    });
    Next.Score = Score.value_or(0);
    if (IsFirst && !Score)
      Best.reset();
    else if (!IsFirst && Score && *Score > Best->Score)
      Best = std::move(Rival);
  }
  return Best;
}

Value Machine::enter(Frame &Prepared, llvm::ArrayRef<Value> Arguments) {
  if (++Depth > MostCalls)
    report(Event::Kind::TooLong);
  if (!Linked.isOfLibrary(*Prepared.In) &&
      !llvm::is_contained(Result.Entered, Prepared.In))
    Result.Entered.push_back(Prepared.In);
  const unsigned OldFloor = Floor;
  Prepared.Slots.resize(Prepared.In->Slots);
  const Value Returned = within(Prepared, [&] {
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
    execute(Prepared.Function->body());
    return Prepared.Result.value_or(Value());
  });
  Floor = OldFloor;
  --Depth;
  return Returned;
}

Value Machine::callNamed(const Node &Name,
                         llvm::ArrayRef<const Type *> Explicit,
                         llvm::ArrayRef<Value> Arguments) {
  if (Stopped)
    return {};
  if (const std::optional<Value> Built =
          intrinsic(Name.Text, Explicit, Arguments))
    return *Built;
  const auto [Entry, IsNew] =
      KnownGlobals.try_emplace({Name.Text.key(), Current->In->File.key()});
  if (IsNew)
    Entry->second = Linked.global(Name.Text, Current->In->File);
  const Definitions Candidates = Entry->second;
  if (std::optional<Choice> Chosen =
          choose(Candidates, nullptr, Explicit, Arguments))
    return enter(Chosen->Prepared, Arguments);
  if (!Name.has(Node::IsForeign))
    return callUnknown(Name.Text, Arguments);
  // A macro whose header is missing may be a check, and cuDNN tests its sizes.
  if (!Name.Text.text().starts_with("std::"))
    for (const Value &Each : Arguments)
      if (const Value Given = load(Each); Given.isNumber())
        Doubted |= Given.From.Parameters;
  return callForeign(Arguments);
}

Value Machine::callMember(const Type &Class, const Value &Self, Symbol Name,
                          llvm::ArrayRef<const Type *> Explicit,
                          llvm::ArrayRef<Value> Arguments) {
  const llvm::ArrayRef<const Definition *> Candidates =
      Linked.members(Class.Name, Name);
  if (std::optional<Choice> Chosen =
          choose(Candidates, &Class, Explicit, Arguments)) {
    Chosen->Prepared.Self = Self;
    Chosen->Prepared.Self.Of = &Class;
    return enter(Chosen->Prepared, Arguments);
  }
  if (std::optional<Choice> Declared = choose(
          Candidates, &Class, Explicit, Arguments, Definition::Kind::Defaults);
      Declared &&
      Arguments.size() < Declared->Prepared.Function->parameters().size()) {
    Values All(Arguments);
    for (const Node &Each : llvm::drop_begin(
             Declared->Prepared.Function->parameters(), Arguments.size()))
      All.push_back(
          within(Declared->Prepared, [&] { return evaluate(Each[1]); }));
    return callMember(Class, Self, Name, Explicit, All);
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
  const Type *Base =
      Object.Of ? baseNamed(*Loaded.Of, Object.Of->Name) : nullptr;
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
  const Type &Seen = seenAs(Object, Self);
  const bool IsVirtual =
      llvm::any_of(Linked.members(Seen.Name, Name), [](const Definition *Each) {
        return Each->Code.has(Node::IsLate);
      });
  const Value Returned =
      callMember(IsVirtual ? *Self.Of : Seen,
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
  const Values Arguments = argumentsOf(Call.from(1));
  const TypeList Explicit = IsMember || Callee.is(Op::Name)
                                ? typesOf(Callee.from(IsMember ? 1 : 0))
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
