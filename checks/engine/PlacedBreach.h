#ifndef PADDLE_TIDY_CHECKS_ENGINE_PLACEDBREACH_H
#define PADDLE_TIDY_CHECKS_ENGINE_PLACEDBREACH_H

#include "checks/engine/Finding.h"
#include "matchers/model/Breach.h"

namespace paddle_tidy {

/// A breach, and where it is reported.
struct PlacedBreach {
  /// It stands at the last step of the way that is the operator's alone. \p
  /// IsOwn tells that of a file.
  PlacedBreach(model::Breach Cause, StringRef TextOfUse,
               llvm::function_ref<bool(StringRef)> IsOwn);

  const model::Breach::Step &step() const { return Cause.Way[Step]; }
  /// Whether the search has a remedy for the file in which it stands.
  bool hasGuardHere() const {
    return Cause.Guard.File == step().File &&
           !(Cause.Guard.Demands.empty() && Cause.Guard.Empty.empty());
  }
  bool isAtUse() const { return Step + 1 == Cause.Way.size(); }
  /// The operand is a list, of which a fixed item is read.
  bool isSubscripted() const {
    return Cause.What == model::Need::Length &&
           Cause.From.Part == model::Path::Part::Length;
  }
  /// As in "Attr(strides)[0]" or "dimension 1 of Input(x)".
  std::string origin() const;
  /// As in "Attr(strides)" or "Input(x)".
  std::string slot() const;
  /// As in "with x of shape [2, 0], the divisor 'rows' is 0", and then \p Lack.
  std::string effect(const llvm::Twine &Lack) const;
  /// Whether one finding of a check serves both.
  bool hasCauseOf(const PlacedBreach &Other) const;
  std::vector<Note> trail() const;

  model::Breach Cause;
  size_t Step;
  /// The file of the operation.
  StringRef TextOfUse;
  /// The value at fault, as it is written there.
  std::string Operand;
};

/// The tokens that \p At covers.
Span spanOf(const Tokens &Source, model::Spot At);

} // namespace paddle_tidy

#endif
