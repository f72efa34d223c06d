#include "matchers/run/Arguments.h"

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

Value attribute(Machine &Runner, const OperatorEntry::Parameter &Declared,
                const Numbers &Items, std::optional<uint8_t> Position) {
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

Value pointerTo(Machine &Runner, const Value &Object) {
  return Value::of(Value::Kind::Pointer, Runner.Types.pointerTo(Object.Of), {},
                   0, Runner.variable(Object).Held);
}

static Value tensor(Machine &Runner, const TensorInput &Given, Path Where) {
  static const Symbol MakeTensor("makeTensor");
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
      Runner,
      Runner.call(MakeTensor,
                  {Runner.list(Types.Braces, Shape, From(Path::Part::Length)),
                   Runner.integer(static_cast<int64_t>(Given.Type), Types.Int,
                                  From(Path::Part::Type)),
                   Memory}));
}

Value nullTensor(Machine &Runner, Origin From) {
  static const Symbol Tensor("paddle::DenseTensor");
  return Value::of(Value::Kind::Pointer,
                   Runner.Types.pointerTo(Runner.Types.named(Tensor)), From);
}

/// No InferMeta is known to shape it, so it is like the first input.
static Value resultFor(Machine &Runner, const Input &Given, bool IsOfKernel) {
  const Value Made = pointerTo(Runner, Runner.call(Symbol("makeOutput"), {}));
  const auto First = llvm::find_if(
      Given, [](const Argument &Each) { return !Each.Tensors.empty(); });
  if (First == Given.end() || !IsOfKernel)
    return Made;
  Values Shape;
  for (const double Each : First->Tensors.front().Shape)
    Shape.push_back(
        Runner.integer(static_cast<int64_t>(Each), Runner.Types.Long));
  Runner.call(Symbol("reshape"),
              {Made, Runner.list(Runner.Types.Braces, Shape)});
  return Made;
}

std::vector<Passed> pass(Machine &Runner, const OperatorEntry &Entry,
                         const Input &Given) {
  std::vector<Passed> All;
  for (const auto &[Position, Declared, Each] :
       llvm::enumerate(Entry.Parameters, Given)) {
    if (Declared.Chooses != OperatorEntry::Parameter::Choice::None)
      break;
    const auto Parameter = static_cast<uint8_t>(Position);
    Passed &New = All.emplace_back();
    New.From = Origin::of({Path::Part::Count, Parameter, 0, 0});
    if (Declared.What == Kind::Result)
      New.Attribute = resultFor(Runner, Given, !Entry.Kernel.Functions.empty());
    else if (Declared.What != Kind::Tensor)
      New.Attribute = attribute(Runner, Declared, Each.Items, Parameter);
    for (const auto &[Index, One] : llvm::enumerate(Each.Tensors))
      New.Given.push_back(tensor(
          Runner, One,
          {Path::Part::None, Parameter, static_cast<uint8_t>(Index), 0}));
  }
  return All;
}

} // namespace paddle_tidy::model
