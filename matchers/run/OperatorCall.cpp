#include "matchers/run/OperatorCall.h"

namespace paddle_tidy::model {

OperatorCall::OperatorCall(Machine &Runner, const model::Entry &Start)
    : Entry(Start.Declared), Runner(Runner), IsCustom(Start.IsCustom),
      Device(Start.backend() == "cpu" || Start.lastKernels().empty()
                 ? Machine::CpuDevice
             : Start.backend() == "gpu" ? Machine::GpuDevice
                                        : Machine::XpuDevice),
      Forward(Runner, Entry, Start.Kernels, Start.Gradient == nullptr,
              Start.Types) {
  if (Start.Gradient)
    Backward.emplace(Runner, *Start.Gradient, Start.GradientKernels, true,
                     Start.Types);
}

std::vector<DataType> OperatorCall::dataTypes() const {
  std::vector<DataType> Found = Forward.dataTypes();
  if (Backward)
    llvm::erase_if(Found, [Taken = Backward->dataTypes()](DataType Each) {
      return !hasGradient(Each) || !llvm::is_contained(Taken, Each);
    });
  return Found;
}

std::optional<Origin> OperatorCall::declined(const Input &Given, Choice What,
                                             size_t Subject) const {
  for (const auto &[Position, Each] : llvm::enumerate(Entry.Parameters))
    if (Each.Chooses == What && Each.Subject == Subject &&
        Given[Position].Items.front() == 0)
      return Origin::of(
          {Path::Part::Count, static_cast<uint8_t>(Position), 0, 0});
  return std::nullopt;
}

static std::optional<size_t> positionIn(llvm::ArrayRef<std::string> Names,
                                        StringRef Name) {
  const auto *Found = llvm::find(Names, Name);
  return Found == Names.end() ? std::nullopt
                              : std::optional<size_t>(Found - Names.begin());
}

Passed OperatorCall::gradientOf(const Input &Given, size_t Output) {
  const std::optional<Origin> Unused =
      Backward->Entry.FillsZeros ? std::nullopt
                                 : declined(Given, Choice::Used, Output);
  const bool IsList = Entry.Outputs[Output].IsList;
  Passed New;
  New.From = Unused.value_or(Origin());
  for (const Value &Each : Forward.Outputs[Output])
    if (!Unused || (IsList && New.Given.empty()))
      New.Given.push_back(
          pointerTo(Runner, Runner.call(Symbol("gradientOf"), Each)));
    else if (IsList)
      New.Given.push_back(nullTensor(Runner, *Unused));
  return New;
}

Passed OperatorCall::forGradient(const Input &Given,
                                 const OperatorEntry::Parameter &Declared) {
  const auto &Names = Backward->Entry.Forward;
  StringRef Name = Declared.Name;
  if (const std::optional<size_t> Position = positionIn(Names.Parameters, Name))
    return Forward.Inputs[*Position];
  if (const std::optional<size_t> Output = positionIn(Names.Outputs, Name)) {
    Tensors Made = Forward.Outputs[*Output];
    if (Declared.IsOptional)
      llvm::erase_if(Made, [&](const Value &Each) {
        return Runner.call(Symbol("isMade"), Each).Number == 0;
      });
    return {Made, {}, {}};
  }
  if (const std::optional<size_t> Output = Name.consume_back("_grad")
                                               ? positionIn(Names.Outputs, Name)
                                               : std::nullopt)
    return gradientOf(Given, *Output);
  const std::optional<Numbers> Default = literalFor(Declared, Declared.Default);
  return {{},
          Default ? attribute(Runner, Declared, *Default, std::nullopt)
                  : Value(),
          {}};
}

std::optional<Origin> OperatorCall::whyUnwanted(const Input &Given,
                                                StringRef Gradient,
                                                size_t Tensor) const {
  Gradient.consume_back("_grad");
  const std::optional<size_t> Position =
      positionIn(Backward->Entry.Forward.Parameters, Gradient);
  if (!Position)
    return std::nullopt;
  const std::vector<TensorInput> &Own = Given[*Position].Tensors;
  if (Tensor >= Own.size() || !hasGradient(Own[Tensor].Type))
    return Origin();
  return Tensor == 0 ? declined(Given, Choice::Wanted, *Position)
                     : std::nullopt;
}

bool OperatorCall::runGradient(const Input &Given) {
  const OperatorEntry &Gradient = Backward->Entry;
  const auto WhyNull = [&](size_t Output, size_t Tensor) {
    return whyUnwanted(Given, Gradient.Outputs[Output].Name, Tensor);
  };
  bool IsWanted = false;
  for (const auto &[Output, Each] : llvm::enumerate(Gradient.Outputs))
    IsWanted |= !WhyNull(Output, 0) || (Each.IsList && !WhyNull(Output, 1));
  bool IsUsed = false;
  for (const auto &[Output, Made] : llvm::enumerate(Forward.Outputs))
    for (const Value &Each : Made) {
      if (!Forward.hasKernels())
        Runner.call(Symbol("settle"), Each);
      IsUsed |=
          Gradient.positionOf(Gradient.Forward.Outputs[Output] + "_grad") &&
          hasGradient(Forward.typeOf(Each)) &&
          Runner.call(Symbol("isHeld"), Each).Number != 0 &&
          (Entry.Outputs[Output].IsList ||
           !declined(Given, Choice::Used, Output));
    }
  if (!IsWanted || !IsUsed)
    return false;
  // The forward operator has not seen the user's choices.
  Runner.trust(~(Origin::bitOf(Forward.Inputs.size()) - 1));
  std::vector<Passed> Arguments;
  Arguments.reserve(Gradient.Parameters.size());
  for (const OperatorEntry::Parameter &Each : Gradient.Parameters)
    Arguments.push_back(forGradient(Given, Each));
  Backward->run(std::move(Arguments), WhyNull);
  return true;
}

Outcome OperatorCall::run(const Input &Given, bool IsLarge) {
  Runner.start({Device, IsLarge, IsCustom});
  Forward.run(pass(Runner, Entry, Given));
  const OutputShapes Made =
      Runner.hasStopped() ? OutputShapes() : Forward.shapes(false);
  const bool RanLast =
      !Backward || (!Runner.hasStopped() && runGradient(Given));
  if (!RanLast)
    Runner.report(Event::Kind::NoKernel);
  ApiCall &Last = Backward ? *Backward : Forward;
  Outcome::Outputs Written;
  if (!Runner.hasStopped()) {
    Written.Shapes = Last.shapes(/*WithIntermediate=*/true);
    for (const Tensors &Each : Last.Outputs)
      Written.Types.push_back(Each.empty() ? DataType::Undefined
                                           : Last.typeOf(Each.front()));
    Written.OfKernel = Last.KernelType;
  }
  Outcome Done = Runner.finish();
  Done.Shapes = Made;
  Done.Written = std::move(Written);
  if (RanLast)
    Done.Inferred = Last.Inferred;
  return Done;
}

} // namespace paddle_tidy::model
