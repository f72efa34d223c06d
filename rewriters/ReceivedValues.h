#ifndef PADDLE_TIDY_REWRITERS_RECEIVEDVALUES_H
#define PADDLE_TIDY_REWRITERS_RECEIVEDVALUES_H

#include "matchers/calls/WrittenFile.h"

namespace paddle_tidy {

/// The sentence "But received ..." and the arguments that fill it.
struct ReceivedValues {
  std::string Sentence;
  std::vector<std::string> Arguments;
  /// It ends the sentence before it, which the author has left open.
  bool Continues = false;
  /// It shows more than the two values of a hint line: a shape, a key, a name
  /// or the parts of a sum.
  bool GoesBeyondOperands = false;
  /// It lacks a side of the comparison, or has only an enum's number or a long
  /// stretch of code to show.
  bool IsClumsy = false;
  /// Why there is nothing to print, if there is nothing.
  std::string Declined;
};

/// \p AfterExpectation says that the sentence of expectationOf comes just
/// before, which has named the values and the operator.
ReceivedValues receivedValuesOf(const WrittenFile &File,
                                const ConditionCall &Check,
                                bool AfterExpectation);

} // namespace paddle_tidy

#endif
