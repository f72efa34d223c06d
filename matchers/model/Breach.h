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

  /// The arguments that cause it, as in "groups = 0", and their positions.
  std::string Witness;
  std::vector<unsigned> Blamed;
  /// All of the arguments, as a JSON array.
  std::string Arguments;
};

/// What the search found in the operators that start in one source.
struct SourceResult {
  std::vector<Breach> Breaches;
  /// Those for which some input was followed to the end, and the others.
  std::vector<std::string> Followed;
  std::vector<std::string> Unfollowed;
};

} // namespace paddle_tidy::model

#endif
