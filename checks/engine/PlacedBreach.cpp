#include "checks/engine/PlacedBreach.h"

#include <fmt/format.h>

namespace paddle_tidy {

using Part = model::Path::Part;

Span spanOf(const Tokens &Source, model::Spot At) {
  return {Source.firstAfter(At.First) - 1, Source.firstAfter(At.Last)};
}

PlacedBreach::PlacedBreach(model::Breach Found, StringRef TextOfUse,
                           llvm::function_ref<bool(StringRef)> IsOwn)
    : Cause(std::move(Found)), Step(Cause.Way.size() - 1),
      TextOfUse(TextOfUse) {
  while (Step > 1 && (step().IsShared || !IsOwn(step().File)))
    --Step;
  const model::Spot At = Cause.Operand;
  const std::string Lines =
      TextOfUse.slice(At.First, TextOfUse.find('\n', At.Last)).str();
  const Tokens Source(Lines);
  Operand = Source.oneLine({0, Source.firstAfter(At.Last - At.First)});
}

std::string PlacedBreach::slot() const {
  return (Cause.From.IsTensor ? "Input(" : "Attr(") + Cause.From.Name + ")";
}

std::string PlacedBreach::origin() const {
  const model::Breach::Source &From = Cause.From;
  switch (From.Part) {
  case Part::Item:
    if (From.IsTensor)
      return fmt::format("dimension {} of {}", From.Index, slot());
    return From.IsList ? fmt::format("{}[{}]", slot(), From.Index) : slot();
  case Part::Length:
    return (From.IsTensor ? "the rank of " : "the length of ") + slot();
  case Part::Type:
    return "the data type of " + slot();
  default:
    return From.IsTensor ? "the shape of " + slot() : slot();
  }
}

std::vector<Note> PlacedBreach::trail() const {
  std::vector<Note> Notes;
  for (const auto &[Index, Each] : llvm::enumerate(Cause.Way)) {
    std::string Said;
    if (Index == 0)
      Said =
          fmt::format("'{}' is called with {}", Cause.Operator, Cause.Witness);
    else if (Index + 1 < Cause.Way.size())
      Said = fmt::format(Each.Function.empty() ? "its kernel is '{}'"
                                               : "that leads to '{}'",
                         Cause.Way[Index + 1].Function);
    else if (!isAtUse())
      Said = "the use is here";
    if (!Said.empty())
      Notes.push_back({Said, Each.File, Each.At.Line, Each.At.Column});
  }
  return Notes;
}

} // namespace paddle_tidy
