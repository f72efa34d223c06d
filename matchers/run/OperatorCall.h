#ifndef PADDLE_TIDY_MATCHERS_RUN_OPERATORCALL_H
#define PADDLE_TIDY_MATCHERS_RUN_OPERATORCALL_H

#include "matchers/link/Entries.h"
#include "matchers/run/Machine.h"

namespace paddle_tidy::model {

/// Calls an operator as Paddle's generated API does: it picks the kernel, makes
/// the outputs, and runs the InferMeta and then the kernel.
class OperatorCall {
public:
  OperatorCall(Machine &Runner, const model::Entry &Start);

  Outcome run(const Input &Given, bool IsLarge = false);
  /// The types that it takes, of those that an input may have.
  std::vector<DataType> dataTypes() const;

  const OperatorEntry &Entry;

private:
  /// A pointer to each tensor of a parameter or an output.
  using Tensors = llvm::SmallVector<Value, 2>;

  const Registration *kernelFor(DataType Which) const;
  Value kernelType(const Input &Given) const;
  Value attribute(const OperatorEntry::Parameter &Declared,
                  const Numbers &Items, std::optional<uint8_t> Position);
  Value tensor(const TensorInput &Given, Path Where);
  Value pointerTo(const Value &Object);
  Value listOf(const Tensors &All, bool AsMeta, Origin SizeFrom);
  Value argument(size_t Position, bool ForInferMeta);
  Value resultFor(const Input &Given);
  void makeOutputs();
  void runInferMeta();
  Values argumentsFor(const OperatorEntry::Stage &Stage, bool ForInferMeta,
                      size_t MostInputs = SIZE_MAX);
  OutputShapes shapes();

  Machine &Runner;
  std::vector<std::pair<Registration, std::vector<DataType>>> Kernels;
  Definitions InferMeta;
  StringRef Context = "paddle::CPUContext";
  int Device = 1;
  /// Of the current run.
  std::vector<Tensors> Inputs;
  std::vector<Value> Attributes;
  std::vector<Tensors> Outputs;
};

/// What \p Written, a literal of the YAML, gives a parameter; nothing if it
/// cannot be read.
std::optional<Numbers> literalFor(const OperatorEntry::Parameter &Declared,
                                  StringRef Written);

} // namespace paddle_tidy::model

#endif
