#ifndef PADDLE_TIDY_MATCHERS_MODEL_BREACH_H
#define PADDLE_TIDY_MATCHERS_MODEL_BREACH_H

#include "matchers/model/Dispute.h"
#include "matchers/model/Outcome.h"

namespace paddle_tidy::model {

/// A call of an operator, in Python.
struct Reproducer {
  /// The operator, as `_C_ops` has it. Empty if Python cannot call the entry.
  std::string Callee;
  /// `cpu`, `gpu` or `xpu`.
  std::string Backend;
  /// The lines that make the arguments, and the variables that then hold them.
  std::string Before;
  std::vector<std::string> Variables;
  /// The lines that differentiate the result `out`.
  std::string After;
  /// What a mended operator does with it.
  enum class Answer : std::uint8_t { Refusal, Success, Either };
  Answer Expected = Answer::Refusal;
  /// A tensor has more than 2^31 elements.
  bool IsLarge = false;
  /// As in its breach.
  std::string Arguments;
  Replay ForModel;
};

/// What refuses a cause of breaches and no input that worked. It is C++ in the
/// names of the InferMeta or the kernel that it is for.
struct Remedy {
  struct Demand {
    /// An `if` or a `for` around the check, if any.
    std::string Around;
    std::string Left;
    std::string Operator;
    std::string Right;
    /// Each %s takes one of Shown.
    std::string Format;
    std::vector<std::string> Shown;
  };
  struct Output {
    std::string Name;
    /// Empty for the kernel's own.
    std::string Type;
    bool MayBeNull = false;
  };

  std::vector<Demand> Demands;
  /// In their place: the outputs to allocate before an early return.
  std::vector<Output> Empty;
  /// The witness is an empty input with nothing to do, and is not to be
  /// refused.
  bool IsInputValid = false;
  /// The divisor is a size or a count, so its guard refuses negative ones too.
  bool IsPositive = false;
  /// Why the guard that fits is not offered.
  std::string Obstacle;
  std::string File;
  /// An offset in the function's statement before which it goes.
  unsigned Before = 0;
};

/// An input of an operator that breaks an operation on its way. It is plain
/// data, which outlives the run.
struct Breach {
  struct Step {
    std::string File;
    Spot At;
    /// The function that holds it. It is empty for the operator's declaration
    /// and for the registration of its kernel.
    std::string Function;
    /// Another operator of the same source can reach that function.
    bool IsShared = false;
  };

  /// The parameter that the value at fault comes from.
  struct Source {
    std::string Name;
    bool IsTensor = false;
    bool IsList = false;
    /// None if the value is computed from it.
    Path::Part Part = Path::Part::None;
    unsigned Index = 0;
    /// It is the user's choice to ask for the gradient of the tensor Name, or
    /// to differentiate the output Name.
    bool IsUnwanted = false;
    bool IsUnused = false;
  };

  Need What = Need::Divisor;
  std::string Operator;
  /// From the declaration to the operation.
  std::vector<Step> Way;
  Spot Operand;
  Source From;
  int Index = 0;
  /// What became of the run, if it is an access or a division, and whether that
  /// is sure to kill the process.
  Event::Kind Effect = Event::Kind::BadRead;
  bool IsFatal = false;
  bool IsOnDevice = false;
  /// The arguments that matter, as in "x of shape [2, 0] and groups = 3".
  std::string Witness;
  /// Its flags that differ from the usual, as in "Attr(is_test) is true".
  std::string Circumstance;
  Reproducer Call;
  Remedy Guard;
  /// The check that refuses the witness on the CPU, if this is another device.
  Step RefusedAt;
  /// A test that returns for the witness, when it is too late.
  Step LateReturn;
  /// The positions of those that the value at fault is computed from.
  std::vector<unsigned> Blamed;
  /// All of the arguments, as a JSON array.
  std::string Arguments;
};

/// An operator for which no input could be followed to the end.
struct Loss {
  std::string Operator;
  /// Where the input that got farthest was lost or refused.
  std::string File;
  unsigned Line = 0;
  Event::Kind Why = Event::Kind::NoKernel;
  /// The name of an unknown callee.
  std::string Subject{};
};

/// What the search found in the operators that start in one source.
struct SourceResult {
  std::vector<Breach> Breaches;
  std::vector<std::string> Operators;
  std::vector<Loss> Losses;
  /// If it was asked about disputes in their place, one for each.
  std::vector<Edge> Answers{};
  /// The indices of the replays on which it lost sight, and saw no refusal.
  std::vector<unsigned> Unsettled{};
};

} // namespace paddle_tidy::model

#endif
