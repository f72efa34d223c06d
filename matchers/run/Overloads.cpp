// Which function a call means. That depends on types alone, so it is worked out
// once for all runs.
#include "matchers/run/Machine.h"

namespace paddle_tidy::model {

using Kind = Value::Kind;

Machine::Overloads &Machine::globalsNamed(Symbol Name) {
  const Symbol From = Current->In->File;
  std::unique_ptr<Overloads> &Found = KnownOverloads[{From.key(), Name.key()}];
  if (!Found)
    Found = std::make_unique<Overloads>(Linked.global(Name, From), nullptr);
  return *Found;
}

Machine::Overloads &Machine::membersNamed(const Type &Class, Symbol Name) {
  std::unique_ptr<Overloads> &Found = KnownOverloads[{&Class, Name.key()}];
  if (!Found) {
    Found = std::make_unique<Overloads>(
        Definitions(Linked.members(Class.Name, Name)), &Class);
    Found->AreVirtual =
        llvm::any_of(Found->Candidates, [](const Definition *Each) {
          return Each->Code.has(Node::IsLate);
        });
  }
  return *Found;
}

Value Machine::loadForType(const Value &Argument) {
  const Block *Target = Argument.Held;
  const bool IsStray =
      Argument.is(Kind::Reference) &&
      (!Target || Argument.Number < 0 || Argument.Number >= Target->Size);
  return IsStray ? Value::of(Kind::Unknown, Target ? Target->Item : nullptr)
                 : load(Argument);
}

bool Machine::isForOtherDevice(const Node &Parameter, const Value &Argument) {
  static const Symbol OfCpu("paddle::CPUContext");
  static const Symbol OfGpu("paddle::GPUContext");
  if (Run.Device != GpuDevice || !(Parameter.Text == OfCpu))
    return false;
  const Type *Given = loadForType(Argument).Of;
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
       llvm::zip(llvm::ArrayRef(Parameters).take_front(Fixed), Arguments))
    Score += fit(Parameter[0], loadForType(Given));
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

Machine::Choice Machine::rank(const Overloads &Among,
                              llvm::ArrayRef<const Type *> Explicit,
                              llvm::ArrayRef<Value> Arguments,
                              Definition::Kind Wanted) {
  const Type *Class = Among.Class;
  Choice Best;
  int BestScore = 0;
  for (const Definition *Each : Among.Candidates) {
    if (Each->What != Wanted)
      continue;
    Frame Tried;
    Tried.In = Each;
    Tried.Function = Tried.Now = &Each->Code;
    const std::optional<int> Score = within(Tried, [&]() -> std::optional<int> {
      const std::optional<int> OfClass = Class ? unify(Each->Owner, Class) : 0;
      // The built-in operators are rivals too.
      const bool HasRivals =
          Among.Candidates.size() > 1 || (!Class && Each->Name.isOperator());
      const std::optional<int> Own =
          OfClass ? deduce(Each->Code, Explicit, Arguments, HasRivals)
                  : std::nullopt;
      // The class is chosen before its method.
      return Own ? std::optional(*OfClass * -NoFit + *Own) : std::nullopt;
    });
    if (Score && (!Best.Function || *Score > BestScore)) {
      Best = {Each, std::move(Tried.Bound)};
      BestScore = *Score;
    }
  }
  return Best;
}

bool Machine::choose(Overloads &Among, llvm::ArrayRef<const Type *> Explicit,
                     llvm::ArrayRef<Value> Arguments, Frame &Prepared,
                     Definition::Kind Wanted) {
  if (Among.Candidates.empty())
    return false;
  const auto Prepare = [&](const Choice &Made) {
    if (!Made.Function)
      return false;
    Prepared.In = Made.Function;
    Prepared.Function = Prepared.Now = &Made.Function->Code;
    if (!Made.Bound.empty())
      Prepared.Bound = Made.Bound;
    return true;
  };
  Signature Asked{static_cast<uintptr_t>(Wanted) | Run.Device << 8 |
                  Explicit.size() << 16};
  for (const Type *Each : Explicit)
    Asked.push_back(reinterpret_cast<uintptr_t>(Each));
  for (const Value &Each : Arguments) {
    // The low bits of a type's address are free.
    const auto Describe = [](const Value &Given) {
      return reinterpret_cast<uintptr_t>(Given.Of) |
             (Given.is(Kind::Foreign) ? 1 : 0) |
             (Given.is(Kind::Object) ? 2 : 0);
    };
    const Value &Plain = peek(Each);
    Asked.push_back(Plain.is(Kind::Reference) ? Describe(loadForType(Each))
                                              : Describe(Plain));
  }
  for (const auto &[Given, Made] : Among.Chosen)
    if (Given.size() == Asked.size() &&
        std::mismatch(Given.begin(), Given.end(), Asked.begin()).first ==
            Given.end())
      return Prepare(Made);
  const unsigned ReportsBefore = Reports;
  const Choice Made = rank(Among, Explicit, Arguments, Wanted);
  // What went wrong on the way must go wrong in the next run too.
  if (!Stopped && Reports == ReportsBefore)
    Among.Chosen.emplace_back(Asked, Made);
  return Prepare(Made);
}

} // namespace paddle_tidy::model
