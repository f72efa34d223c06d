#ifndef PADDLE_TIDY_MATCHERS_RUN_ARGUMENTS_H
#define PADDLE_TIDY_MATCHERS_RUN_ARGUMENTS_H

#include "matchers/operators/OperatorEntry.h"
#include "matchers/run/Machine.h"

namespace paddle_tidy::model {

/// A pointer to each tensor of a parameter or an output.
using Tensors = llvm::SmallVector<Value, 2>;

/// What one parameter has in a run.
struct Passed {
  Tensors Given;
  Value Attribute;
  /// Of the count of its tensors.
  Origin From;
};

/// What \p Written, a literal of the YAML, gives a parameter; nothing if it
/// cannot be read.
std::optional<Numbers> literalFor(const OperatorEntry::Parameter &Declared,
                                  StringRef Written);

/// Without a \p Position, it is a constant of the YAML.
Value attribute(Machine &Runner, const OperatorEntry::Parameter &Declared,
                const Numbers &Items, std::optional<uint8_t> Position);

/// The arguments of \p Entry, in the memory of the current run.
std::vector<Passed> pass(Machine &Runner, const OperatorEntry &Entry,
                         const Input &Given);

Value pointerTo(Machine &Runner, const Value &Object);
Value nullTensor(Machine &Runner, Origin From);

} // namespace paddle_tidy::model

#endif
