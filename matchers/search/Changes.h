#ifndef PADDLE_TIDY_MATCHERS_SEARCH_CHANGES_H
#define PADDLE_TIDY_MATCHERS_SEARCH_CHANGES_H

#include "matchers/model/Outcome.h"
#include "matchers/operators/OperatorEntry.h"

namespace paddle_tidy::model {

/// Inputs of one shape throughout, with the YAML's defaults, to start a search
/// from.
std::vector<Input> startingInputs(const OperatorEntry &Entry, DataType Type);

/// \p Given with a part set to what \p Tested compared it with, or to a number
/// beside that.
std::vector<Input> changesToward(const OperatorEntry &Entry, const Input &Given,
                                 const Comparison &Tested);

/// \p Given with another ordinary value for one parameter.
std::vector<Input> ordinaryChanges(const OperatorEntry &Entry,
                                   const Input &Given, size_t Position);

/// The same with a value at a boundary: empty, zero, negative, far too large,
/// or of a rare type.
std::vector<Input> boundaryChanges(const OperatorEntry &Entry,
                                   const Input &Given, size_t Position);

/// \p Given with every dimension at 1.
Input smallest(Input Given);

/// \p Given with tensors of more than 2^31 elements. Dimensions that were equal
/// stay so. With \p HasLongRows, the last dimension alone is that large too.
std::vector<Input> largeChanges(const OperatorEntry &Entry, const Input &Given,
                                bool HasLongRows);

} // namespace paddle_tidy::model

#endif
