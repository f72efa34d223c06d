#ifndef PADDLE_TIDY_MATCHERS_MODEL_BREACH_H
#define PADDLE_TIDY_MATCHERS_MODEL_BREACH_H

#include "matchers/model/Outcome.h"

namespace paddle_tidy::model {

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
  };

  Need What = Need::Divisor;
  std::string Operator;
  /// From the declaration to the operation.
  std::vector<Step> Way;
  Spot Operand;
  Source From;
  int64_t Index = 0;

  /// The arguments that matter, as in "groups = 0".
  std::string Witness;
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
};

/// What the search found in the operators that start in one source.
struct SourceResult {
  std::vector<Breach> Breaches;
  std::vector<std::string> Operators;
  std::vector<Loss> Losses;
};

} // namespace paddle_tidy::model

#endif
