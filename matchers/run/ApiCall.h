#ifndef PADDLE_TIDY_MATCHERS_RUN_APICALL_H
#define PADDLE_TIDY_MATCHERS_RUN_APICALL_H

#include "matchers/link/Entries.h"
#include "matchers/run/Arguments.h"

namespace paddle_tidy::model {

/// Calls one operator of the YAML as Paddle's generated API does: it picks the
/// kernel, makes the outputs, and runs the InferMeta and then the kernel.
class ApiCall {
public:
  /// With \p IsLast, its last stage is the entry's own. With no kernel \p
  /// Listed, it takes the types \p Admitted, or else all.
  ApiCall(Machine &Runner, const OperatorEntry &Entry,
          llvm::ArrayRef<Registration> Listed, bool IsLast,
          llvm::ArrayRef<DataType> Admitted);

  /// Tells why a tensor of an output is null, if it is.
  using Omission =
      llvm::function_ref<std::optional<Origin>(size_t Output, size_t Tensor)>;
  void run(std::vector<Passed> Arguments, Omission WhyNull = nullptr);
  /// The types that it takes, of those that an input may have.
  std::vector<DataType> dataTypes() const;
  /// Of the outputs that Python gets, and those that it does not.
  OutputShapes shapes(bool WithIntermediate);
  bool hasKernels() const { return !Kernels.empty(); }
  DataType typeOf(const Value &Tensor);

  const OperatorEntry &Entry;
  /// Of the current run.
  std::vector<Passed> Inputs;
  std::vector<Tensors> Outputs;
  DataType KernelType = DataType::Undefined;
  OutputShapes Inferred;

private:
  const Registration *kernelFor(DataType Which) const;
  bool takes(DataType Which) const;
  Value kernelType();
  Value listOf(const Tensors &All, bool AsMeta, Origin SizeFrom);
  Value argument(size_t Position, bool ForInferMeta);
  void makeOutputs(Omission WhyNull);
  void runInferMeta();
  void runKernel(const Registration &Kernel);
  Values argumentsFor(const OperatorEntry::Stage &Stage, bool ForInferMeta,
                      size_t MostInputs = SIZE_MAX);

  Machine &Runner;
  std::vector<std::pair<Registration, std::vector<DataType>>> Kernels;
  Definitions InferMeta;
  const Place Declaration;
  const bool IsLast;
  const llvm::ArrayRef<DataType> Admitted;
};

} // namespace paddle_tidy::model

#endif
