#ifndef PADDLE_TIDY_MATCHERS_SEARCH_INPUTWORDS_H
#define PADDLE_TIDY_MATCHERS_SEARCH_INPUTWORDS_H

#include "matchers/model/Input.h"
#include "matchers/operators/OperatorEntry.h"
#include "llvm/Support/JSON.h"

namespace paddle_tidy::model {

std::string textOf(const llvm::json::Value &Any);
/// As in "[2, 0]".
std::string listed(const Numbers &Items);
/// The arguments that are \p Wanted, as in "x = float32[2, 0] of 1, axis = -1".
std::string describe(const OperatorEntry &Entry, const Input &Given,
                     ParameterSet Wanted = ~ParameterSet{0});
/// The argument \p Blamed, and the others that differ from the \p Usual ones,
/// as in "x of shape [2, 0] and axis = -1". The first are those \p Involved in
/// the fault.
std::string witnessInWords(const OperatorEntry &Entry, const Input &Given,
                           const Input &Usual, size_t Blamed,
                           ParameterSet Involved);

/// The flags that differ from the \p Usual ones.
std::string flagsInWords(const OperatorEntry &Entry, const Input &Given,
                         const Input &Usual);

/// What Python passes, in the order of the parameters.
llvm::json::Array argumentsJson(const OperatorEntry &Entry, const Input &Given);

} // namespace paddle_tidy::model

#endif
