#include "matchers/run/ApiCall.h"

namespace paddle_tidy::model {

using Kind = OperatorEntry::Parameter::Kind;

static const Symbol MetaOf("metaOf");
static const Symbol MakeOutput("makeOutput");
static const Symbol ShapeOf("shapeOf");

ApiCall::ApiCall(Machine &Runner, const OperatorEntry &Entry,
                 llvm::ArrayRef<Registration> Listed, bool IsLast,
                 llvm::ArrayRef<DataType> Admitted)
    : Entry(Entry), Runner(Runner),
      InferMeta(inferMetaOf(Runner.Linked, Entry)),
      Declaration{Symbol(Entry.File), {Entry.Line, 1, 0, 0}}, IsLast(IsLast),
      Admitted(Admitted) {
  Runner.start({});
  for (const Registration &Each : Listed) {
    const TypeList Types = Runner.typesOf(Each);
    std::vector<DataType> &Taken =
        Kernels.emplace_back(Each, std::vector<DataType>()).second;
    for (const NamedDataType &Known : DataTypes)
      if (Types.empty() ||
          llvm::is_contained(Types, Runner.Types.itemOf(Known.Which)))
        Taken.push_back(Known.Which);
  }
}

const Registration *ApiCall::kernelFor(DataType Which) const {
  for (const auto &[Kernel, Taken] : Kernels)
    if (llvm::is_contained(Taken, Which))
      return &Kernel;
  return nullptr;
}

bool ApiCall::takes(DataType Which) const {
  return Kernels.empty()
             ? Admitted.empty() || llvm::is_contained(Admitted, Which)
             : kernelFor(Which) != nullptr;
}

std::vector<DataType> ApiCall::dataTypes() const {
  std::vector<DataType> Found;
  for (const NamedDataType &Each : DataTypes)
    if (takes(Each.Which))
      Found.push_back(Each.Which);
  return Found;
}

DataType ApiCall::typeOf(const Value &Tensor) {
  static const Symbol Name("typeAt");
  const Value Found = Tensor.Held ? Runner.call(Name, Tensor) : Value();
  return static_cast<DataType>(Found.isKnown() ? Found.Number : 0);
}

Value ApiCall::kernelType() {
  const auto TypeAt = [&](size_t Position) {
    const Passed &Each = Inputs[Position];
    return Runner.integer(
        Each.Given.empty() ? Each.Attribute.Number
                           : static_cast<int64_t>(typeOf(Each.Given.front())),
        Runner.Types.Int, Each.From.joined({}));
  };
  Value Found;
  for (const std::string &Name : Entry.TypedBy) {
    const std::optional<size_t> Position = Entry.positionOf(Name);
    Found =
        Position
            ? TypeAt(*Position)
            : Runner.integer(static_cast<int64_t>(
                                 literalFor({}, Name).value_or(Numbers{0})[0]),
                             Runner.Types.Int);
    if (Found.Number != 0)
      return Found;
  }
  // Otherwise the last tensor decides, unless one is complex.
  for (size_t Position = 0; Position < Inputs.size(); ++Position)
    if (!Inputs[Position].Given.empty() && Inputs[Position].Given[0].Held &&
        Found.Number != static_cast<int64_t>(DataType::Complex64))
      Found = TypeAt(Position);
  return Found;
}

Value ApiCall::listOf(const Tensors &All, bool AsMeta, Origin SizeFrom) {
  TypeTable &Types = Runner.Types;
  Values Items;
  for (const Value &Each : All)
    Items.push_back(AsMeta ? Runner.call(MetaOf, Each) : Each);
  const Type *Item = Types.pointerTo(Types.named(
      Symbol(AsMeta ? "paddle::MetaTensor" : "paddle::DenseTensor")));
  return Runner.list(Types.named(Symbol("std::vector"), {Item}), Items,
                     SizeFrom);
}

Value ApiCall::argument(size_t Position, bool ForInferMeta) {
  const OperatorEntry::Parameter &Declared = Entry.Parameters[Position];
  const auto &[Given, Attribute, From] = Inputs[Position];
  if (Declared.What == Kind::Result && ForInferMeta)
    return Runner.call(MetaOf, Attribute);
  if (Declared.What != Kind::Tensor)
    return Attribute;
  Value Pointer = Given.empty() ? nullTensor(Runner, From) : Given.front();
  if (Declared.IsList)
    Pointer = pointerTo(Runner, listOf(Given, ForInferMeta, From));
  // An InferMeta gets a MetaTensor, even of nothing.
  if (!Declared.IsOptional && (Pointer.Held || !ForInferMeta))
    return Value::of(Value::Kind::Reference, nullptr, Pointer.From, 0,
                     Pointer.Held);
  Pointer.From = From;
  if (Given.empty())
    Pointer.Held = nullptr;
  return Runner.call(Symbol("maybe"), Pointer);
}

void ApiCall::makeOutputs(Omission WhyNull) {
  /// No operator has a use for more, and each costs steps.
  constexpr int64_t MostOutputs = 256;
  Outputs.clear();
  for (const auto &[Index, Each] : llvm::enumerate(Entry.Outputs)) {
    Tensors &Made = Outputs.emplace_back();
    if (const std::optional<size_t> Same = Entry.positionOf(Each.InPlaceOf);
        Same && StringRef(Entry.Name).ends_with("_")) {
      Made = Inputs[*Same].Given;
      continue;
    }
    Value Count = Runner.integer(1, Runner.Types.Long);
    if (Each.IsList) {
      Values All;
      for (size_t Position = 0; Position < Inputs.size(); ++Position)
        All.push_back(argument(Position, false));
      Count = Runner.call(countFunction(Entry, Index), All);
    }
    if (!Count.isKnown() || Count.Number > MostOutputs)
      Runner.report(Event::Kind::TooLarge, Count.From.Parameters);
    while (!Runner.hasStopped() &&
           static_cast<int64_t>(Made.size()) < Count.Number) {
      const std::optional<Origin> Why =
          WhyNull ? WhyNull(Index, Made.size()) : std::nullopt;
      Made.push_back(Why ? nullTensor(Runner, *Why)
                         : pointerTo(Runner, Runner.call(MakeOutput, {})));
    }
  }
}

Values ApiCall::argumentsFor(const OperatorEntry::Stage &Stage,
                             bool ForInferMeta, size_t MostInputs) {
  Values All;
  for (size_t Position = 0;
       !Stage.Arguments && Position < std::min(Inputs.size(), MostInputs);
       ++Position)
    All.push_back(argument(Position, ForInferMeta));
  for (const std::string &Name :
       Stage.Arguments.value_or(std::vector<std::string>())) {
    const std::optional<size_t> Position = Entry.positionOf(Name);
    OperatorEntry::Parameter Literal;
    Literal.What = StringRef(Name).starts_with("\"") ? Kind::Text : Kind::Real;
    All.push_back(Position
                      ? argument(*Position, ForInferMeta)
                      : attribute(Runner, Literal,
                                  literalFor(Literal, Name).value_or(Numbers()),
                                  std::nullopt));
  }
  for (const auto &[Declared, Made] : llvm::zip(Entry.Outputs, Outputs)) {
    const Value Only = Made.empty() ? Value::of(Value::Kind::Pointer,
                                                Runner.Types.pointerTo(nullptr))
                                    : Made.front();
    All.push_back(Declared.IsList ? listOf(Made, ForInferMeta, {})
                  : ForInferMeta  ? Runner.call(MetaOf, Only)
                                  : Only);
  }
  return All;
}

OutputShapes ApiCall::shapes(bool WithIntermediate) {
  OutputShapes All;
  for (const auto &[Declared, Made] : llvm::zip(Entry.Outputs, Outputs)) {
    if (Declared.IsIntermediate && !WithIntermediate)
      continue;
    std::vector<std::optional<Numbers>> &Shapes = All.emplace_back();
    // Python gets None for an absent input that the operator would work on.
    if (Made.empty() && !Declared.InPlaceOf.empty())
      Shapes.emplace_back();
    for (const Value &Each : Made) {
      const Value Shape = Each.Held ? Runner.call(ShapeOf, Each) : Each;
      Shapes.push_back(Runner.numbersIn(Shape));
      if (!WithIntermediate && !Shapes.back() &&
          (!Shape.isKnown() || Shape.Held->Size >= 0))
        Runner.report(Event::Kind::UnknownShape);
    }
  }
  return All;
}

void ApiCall::runInferMeta() {
  if (Entry.InferMeta.Functions.empty() || Runner.hasStopped())
    return;
  if (InferMeta.empty())
    return Runner.report(Event::Kind::UnknownCallee, ~ParameterSet{0},
                         Symbol(Entry.InferMeta.Functions.front()));
  // It may have no use for the last inputs.
  const size_t Taken = InferMeta.front()->Code.parameters().size();
  Runner.call(InferMeta.front()->Name,
              argumentsFor(Entry.InferMeta, true,
                           InferMeta.size() == 1 ? Taken - Entry.Outputs.size()
                                                 : SIZE_MAX));
}

void ApiCall::runKernel(const Registration &Kernel) {
  const StringRef Backend = Kernel.Backend.text();
  const Symbol Context(Backend == "CPU"   ? "paddle::CPUContext"
                       : Backend == "XPU" ? "paddle::XPUContext"
                                          : "paddle::GPUContext");
  Values All = argumentsFor(Entry.Kernel, false);
  All.insert(All.begin(),
             Runner.call(Symbol("make"), {}, Runner.Types.named(Context)));
  TypeList Explicit{All.front().Of};
  if (!Kernel.Types.empty())
    Explicit.insert(Explicit.begin(), Runner.Types.itemOf(KernelType));
  Runner.callKernel(Kernel, Explicit, All);
}

void ApiCall::run(std::vector<Passed> Arguments, Omission WhyNull) {
  Inputs = std::move(Arguments);
  Inferred.clear();
  Runner.enterStage(Declaration, IsLast && Kernels.empty());
  const Value Chosen = kernelType();
  KernelType = static_cast<DataType>(Chosen.Number);
  const Registration *Kernel = kernelFor(KernelType);
  if (!takes(KernelType))
    return Runner.report(Event::Kind::NoKernel, Chosen.From.Parameters);
  makeOutputs(WhyNull);
  runInferMeta();
  if (!Kernel || Runner.hasStopped())
    return;
  if (IsLast)
    Inferred = shapes(/*WithIntermediate=*/true);
  Runner.enterStage(Declaration, IsLast);
  runKernel(*Kernel);
}

} // namespace paddle_tidy::model
