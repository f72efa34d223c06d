#include "matchers/link/Signatures.h"

#include "matchers/syntax/Names.h"

namespace paddle_tidy::model {

using Parameter = OperatorEntry::Parameter;

static bool isTensor(const Node &Type) {
  return lists("paddle::DenseTensor paddle::MetaTensor", Type.Text.text());
}

static Parameter parameterOf(const Node &Type) {
  const StringRef Name = Type.Text.text();
  Parameter New;
  New.What = Parameter::Kind::Other;
  if (Type.is(Op::PointerType)) {
    New.Type = Type[0].Text.text();
    if (isTensor(Type[0]))
      New.What = Parameter::Kind::Result;
  } else if (Name == "paddle::optional" && !Type.Parts.empty()) {
    if (const Parameter Held = parameterOf(Type[0]);
        Held.What == Parameter::Kind::Tensor)
      New = Held;
    New.IsOptional = true;
  } else if (Name == "std::vector" && !Type.Parts.empty()) {
    const Parameter Item = parameterOf(Type[0]);
    // Outputs come by value, and inputs by reference.
    if (Item.What == Parameter::Kind::Result && Type.has(Node::IsReference))
      New.What = Parameter::Kind::Tensor;
    else if (!Item.IsList && Item.What != Parameter::Kind::Tensor &&
             Item.What <= Parameter::Kind::Bool)
      New.What = Item.What;
    New.IsList = true;
  } else if (isTensor(Type)) {
    New.What = Parameter::Kind::Tensor;
  } else if (lists("int32 int64 uint32 uint64 paddle::IntArrayBase", Name)) {
    New.What = Parameter::Kind::Integer;
    New.IsList = Name == "paddle::IntArrayBase";
  } else if (lists("float double paddle::ScalarBase", Name)) {
    New.What = Parameter::Kind::Real;
  } else if (Name == "bool") {
    New.What = Parameter::Kind::Bool;
  } else if (Name == "std::basic_string") {
    New.What = Parameter::Kind::Text;
  }
  return New;
}

std::vector<Parameter> parametersOf(const Definition &Function, bool IsKernel) {
  std::vector<Parameter> All;
  // The first one of a kernel is the device's context.
  for (const Node &Each : llvm::drop_begin(
           Function.Code.parameters(),
           IsKernel && !Function.Code.parameters().empty() ? 1 : 0)) {
    Parameter New = parameterOf(Each[0]);
    if (New.What == Parameter::Kind::Other && !Each[1].is(Op::Nothing))
      break;
    New.Name = Each.Text.text();
    All.push_back(std::move(New));
  }
  return All;
}

} // namespace paddle_tidy::model
