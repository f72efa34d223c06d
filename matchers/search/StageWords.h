#ifndef PADDLE_TIDY_MATCHERS_SEARCH_STAGEWORDS_H
#define PADDLE_TIDY_MATCHERS_SEARCH_STAGEWORDS_H

#include "matchers/link/Entries.h"
#include "matchers/model/Breach.h"
#include "matchers/search/Demands.h"

namespace paddle_tidy::model {

/// Says in C++ what a demand is, within an entry's InferMeta or kernel.
class StageWords {
public:
  StageWords(const Entry &Start, const Definition &Function);

  /// The function's parameter for one of the operator's, or for an output.
  /// Null if it has none, or none with a name.
  const Node *parameterFor(size_t Position) const;
  const Node *outputFor(size_t Output) const;
  /// Nothing if the function cannot test it.
  std::optional<Remedy::Demand> spell(const Demand &Wanted) const;

private:
  struct Phrase {
    std::string Code;
    /// As in "dimension 1 of Input(x)".
    std::string Words;
    /// The `if` or `for` that it needs.
    std::string Around{};
    /// The shape that it is taken from, and what that is called.
    std::string Shape{};
    std::string Slot{};
  };

  const Node *named(size_t Index) const;
  std::optional<Phrase> phrase(const Measure &Taken) const;
  std::optional<Phrase> phraseOfTensor(const Measure &Taken,
                                       const Node &Declared) const;

  const Entry &Start;
  const Definition &Function;
  const bool IsKernel;
  /// The operator's parameters that the function gets, by their names there.
  std::vector<std::string> Arguments;
};

} // namespace paddle_tidy::model

#endif
