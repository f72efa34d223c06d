#ifndef PADDLE_TIDY_MATCHERS_RUN_OPERATORCALL_H
#define PADDLE_TIDY_MATCHERS_RUN_OPERATORCALL_H

#include "matchers/run/ApiCall.h"

namespace paddle_tidy::model {

/// Does with an entry what a user's Python does: it calls the operator, and
/// then perhaps `backward`.
class OperatorCall {
public:
  OperatorCall(Machine &Runner, const model::Entry &Start);

  Outcome run(const Input &Given, bool IsLarge = false);
  std::vector<DataType> dataTypes() const;

  bool isOnGpu() const { return Device == Machine::GpuDevice; }

  const OperatorEntry &Entry;

private:
  using Choice = OperatorEntry::Parameter::Choice;

  /// Where \p Given says no to a choice about \p Subject, if it does.
  std::optional<Origin> declined(const Input &Given, Choice What,
                                 size_t Subject) const;
  Passed gradientOf(const Input &Given, size_t Output);
  Passed forGradient(const Input &Given,
                     const OperatorEntry::Parameter &Declared);
  std::optional<Origin> whyUnwanted(const Input &Given, StringRef Gradient,
                                    size_t Tensor) const;
  /// False if \p Given leaves it nothing to do.
  bool runGradient(const Input &Given);

  Machine &Runner;
  bool IsCustom;
  Machine::Device Device;
  ApiCall Forward;
  std::optional<ApiCall> Backward;
};

} // namespace paddle_tidy::model

#endif
