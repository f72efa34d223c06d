#include "matchers/search/Script.h"

#include "matchers/search/InputWords.h"
#include "matchers/syntax/Names.h"
#include "llvm/ADT/StringExtras.h"
#include <fmt/format.h>

namespace paddle_tidy::model {

using Parameter = OperatorEntry::Parameter;

/// The YAML's name, unless Python would take it for something else.
static std::string variableFor(StringRef Name, size_t Position) {
  const bool IsPlain =
      !Name.empty() && llvm::isLower(Name.front()) &&
      llvm::all_of(
          Name, [](char Byte) { return llvm::isAlnum(Byte) || Byte == '_'; }) &&
      !lists("and as assert async await break class continue def del elif else "
             "except finally for from global if import in is lambda nonlocal "
             "not or pass raise return try while with yield np out paddle self",
             Name);
  return IsPlain ? Name.str() : fmt::format("argument_{}", Position);
}

static std::string tensorInPython(const TensorInput &Given, bool IsWanted) {
  const std::string Type = nameOf(Given.Type).str();
  const std::string Items =
      Given.Contents.size() == 1
          ? fmt::format(R"(np.full({}, {}).astype("{}"))", listed(Given.Shape),
                        Given.Contents.front(), Type)
          : fmt::format(R"(np.resize({}, {}).astype("{}"))",
                        listed(Given.Contents), listed(Given.Shape), Type);
  return fmt::format(
      "paddle.to_tensor({}{})", Items,
      IsWanted && hasGradient(Given.Type) ? ", stop_gradient=False" : "");
}

static std::string itemInPython(Parameter::Kind What, double Item) {
  switch (What) {
  case Parameter::Kind::Bool:
    return Item != 0 ? "True" : "False";
  case Parameter::Kind::DataType:
    return nameOf(static_cast<DataType>(Item)).empty()
               ? "None"
               : "paddle." + nameOf(static_cast<DataType>(Item)).str();
  case Parameter::Kind::Layout:
    return Item == 1 ? R"("NHWC")" : R"("NCHW")";
  case Parameter::Kind::Real:
    return fmt::format(Item == std::floor(Item) ? "{:.1f}" : "{}", Item);
  default:
    return fmt::format("{:.0f}", Item);
  }
}

namespace {
class ScriptWriter {
public:
  ScriptWriter(const Entry &Start, const Input &Given)
      : Start(Start), Given(Given) {}

  std::string argument(size_t Position) const {
    const Parameter &Declared = Start.Declared.Parameters[Position];
    const Argument &Own = Given[Position];
    if (Declared.What == Parameter::Kind::Place)
      return "paddle.framework._current_expected_place()";
    // JSON's escapes are Python's too.
    if (Declared.What == Parameter::Kind::Text)
      return textOf(
          llvm::json::fixUTF8(std::string(Own.Items.begin(), Own.Items.end())));
    std::vector<std::string> Items;
    for (const double Each : Own.Items)
      Items.push_back(itemInPython(Declared.What, Each));
    for (const TensorInput &Each : Own.Tensors)
      Items.push_back(tensorInPython(
          Each,
          Start.Gradient && (!Items.empty() ||
                             chooses(Parameter::Choice::Wanted, Position))));
    if (Items.empty() && Declared.What == Parameter::Kind::Tensor)
      return "None";
    return Declared.IsList ? "[" + llvm::join(Items, ", ") + "]"
                           : llvm::join(Items, "");
  }

  std::string backward() const {
    const std::vector<OperatorEntry::Output> &Outputs = Start.Declared.Outputs;
    const bool IsTuple = llvm::count_if(Outputs, [](const auto &Each) {
                           return !Each.IsIntermediate;
                         }) > 1;
    std::vector<std::string> Used;
    size_t Seen = 0;
    for (const auto &[Position, Each] : llvm::enumerate(Outputs)) {
      if (Each.IsIntermediate)
        continue;
      const std::string Name = IsTuple ? fmt::format("out[{}]", Seen++) : "out";
      const bool IsWhole = chooses(Parameter::Choice::Used, Position);
      if (!Start.Gradient->positionOf(
              Start.Gradient->Forward.Outputs[Position] + "_grad"))
        continue;
      if (Each.IsList)
        Used.push_back(IsWhole ? "*" + Name : Name + "[0]");
      else if (IsWhole)
        Used.push_back(Name);
    }
    return "paddle.autograd.backward([" + llvm::join(Used, ", ") + "])\n";
  }

private:
  bool chooses(Parameter::Choice What, size_t Subject) const {
    for (const auto &[Declared, Each] :
         llvm::zip(Start.Declared.Parameters, Given))
      if (Declared.Chooses == What && Declared.Subject == Subject)
        return Each.Items.front() != 0;
    return true;
  }

  const Entry &Start;
  const Input &Given;
};
} // namespace

Reproducer reproducerOf(const Entry &Start, const Input &Given) {
  Reproducer New;
  New.Backend = Start.backend();
  if (!Start.isListed() || Start.Declared.IsStatic)
    return New;
  New.Callee = Start.Declared.Name;
  if (Start.HasViewRival)
    New.Before = "paddle.set_flags({\"FLAGS_use_stride_kernel\": False})\n";
  const ScriptWriter Writer(Start, Given);
  for (const auto &[Position, Each] :
       llvm::enumerate(Start.Declared.Parameters))
    if (Each.Chooses == Parameter::Choice::None) {
      New.Variables.push_back(variableFor(Each.Name, Position));
      New.Before +=
          New.Variables.back() + " = " + Writer.argument(Position) + "\n";
    }
  if (Start.Gradient)
    New.After = Writer.backward();
  return New;
}

std::string scriptOf(const Reproducer &Call) {
  if (Call.Callee.empty())
    return "";
  return fmt::format(
      "import zlib  # Before Paddle 2.6, whose own copy crashes Python's.\n\n"
      "import numpy as np\nimport paddle\n\npaddle.set_device(\"{}\")\n"
      "{}out = paddle._C_ops.{}({})\n{}",
      Call.Backend, Call.Before, Call.Callee, llvm::join(Call.Variables, ", "),
      Call.After);
}

} // namespace paddle_tidy::model
