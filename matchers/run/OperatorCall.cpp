#include "matchers/run/OperatorCall.h"

#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy::model {

using Kind = OperatorEntry::Parameter::Kind;

std::optional<Numbers> literalFor(const OperatorEntry::Parameter &Declared,
                                  StringRef Written) {
  if (Declared.What == Kind::Text && Written.starts_with("\""))
    return Numbers(Written.bytes_begin() + 1,
                   Written.bytes_end() - Written.drop_front().ends_with("\""));
  if (Written.consume_front("DataType::")) {
    for (const NamedDataType &Each : DataTypes)
      if (Written.equals_insensitive(Each.Name))
        return Numbers{static_cast<double>(Each.Which)};
    return Numbers{0};
  }
  if (Written.empty() || Declared.What == Kind::Text)
    return std::nullopt;
  Numbers Items;
  for (StringRef Each : llvm::split(Written.trim("{}"), ',')) {
    Each = Each.trim().trim('"');
    double Number = Each == "true";
    if (Each != "true" && Each != "false" && !Each.empty() &&
        Each.rtrim("fL").getAsDouble(Number))
      return std::nullopt;
    if (!Each.empty())
      Items.push_back(Number);
  }
  return Declared.IsList || Items.size() == 1 ? std::optional(Items)
                                              : std::nullopt;
}

OperatorCall::OperatorCall(Machine &Runner, const model::Entry &Start)
    : Entry(Start.Declared), Runner(Runner),
      InferMeta(inferMetaOf(Runner.Linked, Entry)) {
  Runner.start({});
  for (const Registration &Each : Start.Kernels) {
    if (Each.Backend.text() == "XPU")
      std::tie(Context, Device) = std::pair("paddle::XPUContext", 4);
    else if (Each.Backend.text() != "CPU")
      std::tie(Context, Device) = std::pair("paddle::GPUContext", 2);
    const TypeList Listed = Runner.typesOf(Each);
    std::vector<DataType> &Taken =
        Kernels.emplace_back(Each, std::vector<DataType>()).second;
    for (const NamedDataType &Known : DataTypes)
      if (Listed.empty() ||
          llvm::is_contained(Listed, Runner.Types.itemOf(Known.Which)))
        Taken.push_back(Known.Which);
  }
}

const Registration *OperatorCall::kernelFor(DataType Which) const {
  for (const auto &[Kernel, Taken] : Kernels)
    if (llvm::is_contained(Taken, Which))
      return &Kernel;
  return nullptr;
}

std::vector<DataType> OperatorCall::dataTypes() const {
  std::vector<DataType> Found;
  for (const NamedDataType &Each : DataTypes)
    if (Kernels.empty() || kernelFor(Each.Which))
      Found.push_back(Each.Which);
  return Found;
}

Value OperatorCall::kernelType(const Input &Given) const {
  const auto TypeAt = [&](size_t Position) {
    const Argument &Each = Given[Position];
    const double Type = !Each.Tensors.empty()
                            ? static_cast<double>(Each.Tensors[0].Type)
                        : Each.Items.empty() ? 0
                                             : Each.Items[0];
    return Runner.integer(static_cast<int64_t>(Type), Runner.Types.Int,
                          {Origin::bitOf(Position), {}});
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
  for (size_t Position = 0; Entry.TypedBy.empty() && Position < Given.size();
       ++Position)
    if (!Given[Position].Tensors.empty() &&
        Found.Number != static_cast<int64_t>(DataType::Complex64))
      Found = TypeAt(Position);
  return Found;
}

Value OperatorCall::attribute(const OperatorEntry::Parameter &Declared,
                              const Numbers &Items,
                              std::optional<uint8_t> Position) {
  TypeTable &Types = Runner.Types;
  const auto From = [&](Path::Part What, size_t Index) {
    return Position
               ? Origin::of({What, *Position, 0, static_cast<uint8_t>(Index)})
               : Origin();
  };
  if (Declared.What == Kind::Place)
    return Runner.list(Types.Braces, {});
  if (Declared.What == Kind::Other) {
    // It may be room for a result, such as `int *count`.
    const Type *Pointee =
        Declared.Type.empty() ? nullptr : Types.named(Symbol(Declared.Type));
    return Pointee && Pointee->isNumber() ? Runner.buffer(Pointee, 64)
                                          : Value();
  }
  const Type *Of = Declared.What == Kind::Real   ? Types.Double
                   : Declared.What == Kind::Bool ? Types.Bool
                                                 : Types.Long;
  Values All;
  for (const auto &[Index, Each] : llvm::enumerate(Items)) {
    Value Number =
        Value::of(Value::Kind::Real, nullptr, From(Path::Part::Item, Index));
    Number.Real = Each;
    All.push_back(convertedNumber(Number, *Of));
  }
  if (!Declared.IsList && Declared.What != Kind::Text)
    return All.empty() ? Value() : All.front();
  return Runner.list(Declared.IsList ? Types.named(Symbol("std::vector"), {Of})
                                     : Types.String,
                     All, From(Path::Part::Length, 0));
}

Value OperatorCall::pointerTo(const Value &Object) {
  return Value::of(Value::Kind::Pointer, Runner.Types.pointerTo(Object.Of), {},
                   0, Runner.variable(Object).Held);
}

Value OperatorCall::tensor(const TensorInput &Given, Path Where) {
  TypeTable &Types = Runner.Types;
  const auto From = [&](Path::Part What, size_t Index = 0) {
    return Origin::of(
        {What, Where.Parameter, Where.Tensor, static_cast<uint8_t>(Index)});
  };
  Values Shape;
  int64_t Count = 1;
  for (const auto &[Index, Each] : llvm::enumerate(Given.Shape)) {
    Shape.push_back(Runner.integer(static_cast<int64_t>(Each), Types.Long,
                                   From(Path::Part::Item, Index)));
    Count *= Shape.back().Number;
  }
  const Type *Item = Types.itemOf(Given.Type);
  Values Contents;
  for (const double Each : Given.Contents) {
    Value Number =
        Value::of(Value::Kind::Real, nullptr, From(Path::Part::Contents));
    Number.Real = Each;
    Contents.push_back(Item->isNumber()
                           ? convertedNumber(Number, *Item)
                           : Value::of(Value::Kind::Foreign, Item));
  }
  const Value Memory = Runner.buffer(Item, Count, Contents);
  Memory.Held->SizeFrom = From(Path::Part::None);
  return pointerTo(
      Runner.call(Symbol("makeTensor"),
                  {Runner.list(Types.Braces, Shape, From(Path::Part::Length)),
                   Runner.integer(static_cast<int64_t>(Given.Type), Types.Int,
                                  From(Path::Part::Type)),
                   Memory}));
}

Value OperatorCall::listOf(const Tensors &All, bool AsMeta, Origin SizeFrom) {
  TypeTable &Types = Runner.Types;
  Values Items;
  for (const Value &Each : All)
    Items.push_back(AsMeta ? Runner.call(Symbol("metaOf"), Each) : Each);
  const Type *Item = Types.pointerTo(Types.named(
      Symbol(AsMeta ? "paddle::MetaTensor" : "paddle::DenseTensor")));
  return Runner.list(Types.named(Symbol("std::vector"), {Item}), Items,
                     SizeFrom);
}

Value OperatorCall::argument(size_t Position, bool ForInferMeta) {
  const OperatorEntry::Parameter &Declared = Entry.Parameters[Position];
  if (Declared.What == Kind::Result && ForInferMeta)
    return Runner.call(Symbol("metaOf"), Attributes[Position]);
  if (Declared.What != Kind::Tensor)
    return Attributes[Position];
  const Tensors &Given = Inputs[Position];
  const Origin From =
      Origin::of({Path::Part::Count, static_cast<uint8_t>(Position), 0, 0});
  Value Pointer =
      Value::of(Value::Kind::Pointer, Runner.Types.pointerTo(Runner.Types.named(
                                          Symbol("paddle::DenseTensor"))));
  if (Declared.IsList)
    Pointer = pointerTo(listOf(Given, ForInferMeta, From));
  else if (!Given.empty())
    Pointer = Given.front();
  if (!Declared.IsOptional)
    return Value::referenceTo(Pointer.Held, 0);
  Pointer.From = From;
  if (Given.empty())
    Pointer.Held = nullptr;
  return Runner.call(Symbol("maybe"), Pointer);
}

/// No InferMeta is known to shape it, so it is like the first input.
Value OperatorCall::resultFor(const Input &Given) {
  const Value Made = pointerTo(Runner.call(Symbol("makeOutput"), {}));
  const auto First = llvm::find_if(
      Given, [](const Argument &Each) { return !Each.Tensors.empty(); });
  if (First == Given.end() || Kernels.empty())
    return Made;
  Values Shape;
  for (const double Each : First->Tensors.front().Shape)
    Shape.push_back(
        Runner.integer(static_cast<int64_t>(Each), Runner.Types.Long));
  Runner.call(Symbol("reshape"),
              {Made, Runner.list(Runner.Types.Braces, Shape)});
  return Made;
}

void OperatorCall::makeOutputs() {
  /// No operator has a use for more, and each costs steps.
  constexpr int64_t MostOutputs = 256;
  Outputs.clear();
  for (const auto &[Index, Each] : llvm::enumerate(Entry.Outputs)) {
    Tensors &Made = Outputs.emplace_back();
    if (const std::optional<size_t> Same = Entry.positionOf(Each.InPlaceOf);
        Same && StringRef(Entry.Name).ends_with("_")) {
      Made = Inputs[*Same];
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
    else if (Count.Number < 0)
      Runner.report(Event::Kind::LibraryCheck, Count.From.Parameters);
    while (!Runner.hasStopped() &&
           static_cast<int64_t>(Made.size()) < Count.Number)
      Made.push_back(pointerTo(Runner.call(Symbol("makeOutput"), {})));
  }
}

Values OperatorCall::argumentsFor(const OperatorEntry::Stage &Stage,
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
                      : attribute(Literal,
                                  literalFor(Literal, Name).value_or(Numbers()),
                                  std::nullopt));
  }
  for (const auto &[Declared, Made] : llvm::zip(Entry.Outputs, Outputs)) {
    const Value Only = Made.empty() ? Value::of(Value::Kind::Pointer,
                                                Runner.Types.pointerTo(nullptr))
                                    : Made.front();
    All.push_back(Declared.IsList ? listOf(Made, ForInferMeta, {})
                  : ForInferMeta  ? Runner.call(Symbol("metaOf"), Only)
                                  : Only);
  }
  return All;
}

OutputShapes OperatorCall::shapes() {
  OutputShapes All;
  for (const auto &[Declared, Made] : llvm::zip(Entry.Outputs, Outputs)) {
    if (Declared.IsIntermediate)
      continue;
    std::vector<std::optional<Numbers>> &Shapes = All.emplace_back();
    // Python gets None for an absent input that the operator would work on.
    if (Made.empty() && !Declared.InPlaceOf.empty())
      Shapes.emplace_back();
    for (const Value &Each : Made) {
      const Value Shape = Runner.call(Symbol("shapeOf"), Each);
      Shapes.push_back(Runner.numbersIn(Shape));
      if (!Shapes.back() && (!Shape.isKnown() || Shape.Held->Size >= 0))
        Runner.report(Event::Kind::UnknownShape);
    }
  }
  return All;
}

void OperatorCall::runInferMeta() {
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

Outcome OperatorCall::run(const Input &Given, bool IsLarge) {
  Runner.start({{Symbol(Entry.File), {Entry.Line, 1, 0, 0}}, Device, IsLarge});
  const Value Chosen = kernelType(Given);
  const auto Which = static_cast<DataType>(Chosen.Number);
  const Registration *Kernel = kernelFor(Which);
  if (!Kernel && !Kernels.empty()) {
    Runner.report(Event::Kind::NoKernel, Chosen.From.Parameters);
    return Runner.finish();
  }
  Inputs.assign(Given.size(), {});
  Attributes.assign(Given.size(), {});
  for (const auto &[Position, Each] : llvm::enumerate(Given)) {
    const auto Parameter = static_cast<uint8_t>(Position);
    if (Entry.Parameters[Position].What == Kind::Result)
      Attributes[Position] = resultFor(Given);
    else if (Entry.Parameters[Position].What != Kind::Tensor)
      Attributes[Position] =
          attribute(Entry.Parameters[Position], Each.Items, Parameter);
    for (const auto &[Index, One] : llvm::enumerate(Each.Tensors))
      Inputs[Position].push_back(tensor(
          One, {Path::Part::None, Parameter, static_cast<uint8_t>(Index), 0}));
  }
  makeOutputs();
  runInferMeta();
  if (Kernel && !Runner.hasStopped()) {
    Values All = argumentsFor(Entry.Kernel, false);
    All.insert(All.begin(), Runner.call(Symbol("make"), {},
                                        Runner.Types.named(Symbol(Context))));
    TypeList Explicit{All.front().Of};
    if (!Kernel->Types.empty())
      Explicit.insert(Explicit.begin(), Runner.Types.itemOf(Which));
    Runner.callKernel(*Kernel, Explicit, All);
  }
  const OutputShapes Made = Runner.hasStopped() ? OutputShapes() : shapes();
  const bool CameToEnd = !Runner.hasStopped();
  Outcome Done = Runner.finish();
  Done.CameToEnd = CameToEnd;
  Done.Shapes = Made;
  return Done;
}

} // namespace paddle_tidy::model
