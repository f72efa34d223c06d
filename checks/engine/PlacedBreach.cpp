#include "checks/engine/PlacedBreach.h"

#include "matchers/syntax/FileKinds.h"
#include "llvm/ADT/StringExtras.h"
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
  // A type that is too narrow is the fault of its own code, whoever calls it.
  const bool IsOfType = Cause.What >= model::Need::Product;
  while (Step > 1 && ((step().IsShared && !IsOfType) || !IsOwn(step().File)))
    --Step;
  if (!isCode(Cause.Way.back().File)) {
    Operand = "the YAML's count of the outputs";
    this->TextOfUse = "";
    return;
  }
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

static bool isMacroName(StringRef Code) {
  return Code.size() > 3 && llvm::all_of(Code, [](char Byte) {
           return llvm::isUpper(Byte) || Byte == '_';
         });
}

std::string PlacedBreach::effect(const llvm::Twine &Lack) const {
  using Kind = model::Event::Kind;
  /// A longer piece of code is no help in a sentence.
  constexpr size_t LongestQuote = 60;
  const std::string Code = Operand.size() > LongestQuote || isMacroName(Operand)
                               ? "this statement"
                           : isCode(Cause.Way.back().File) ? "'" + Operand + "'"
                                                           : Operand;
  const std::string What = [&]() -> std::string {
    if (isSubscripted() && Code.front() == '\'')
      return fmt::format("{} has no item {}", Code, Cause.Index);
    switch (Cause.Effect) {
    case Kind::ZeroDivisor:
      return Cause.What == model::Need::Divisor
                 ? "the divisor " + Code + " is 0"
                 : Code + " divides by zero";
    case Kind::NullPointer:
      return Code + (Cause.What == model::Need::Presence
                         ? " is used, and is null"
                         : " uses memory that was never allocated");
    case Kind::FarAccess:
      return Code + " reaches far out of bounds";
    case Kind::StrayException:
      return Code + " throws an exception that Paddle does not catch";
    case Kind::BadWrite:
      return Code + " writes out of bounds";
    case Kind::EmptyLaunch:
      return "a kernel is launched with no threads, which fails a later call";
    default:
      return Code + " reads out of bounds";
    }
  }();
  // Such a test is there, and only fails in the wrong way.
  if (Cause.Effect == Kind::Abort)
    return fmt::format(
        "with {}, {} ends the process in place of raising an error",
        Cause.Witness, Code);
  return fmt::format("with {}, {}{}: {}", Cause.Witness, What,
                     Cause.IsFatal      ? ", and the process dies"
                     : Cause.IsOnDevice ? " on the device"
                                        : "",
                     Lack.str());
}

bool PlacedBreach::hasCauseOf(const PlacedBreach &Other) const {
  using model::Need;
  const model::Breach::Step &Use = Cause.Way.back();
  const model::Breach::Step &OtherUse = Other.Cause.Way.back();
  const bool IsSameUse = Use.File == OtherUse.File &&
                         Cause.Operand.First == Other.Cause.Operand.First;
  // Each of these needs a fix of its own.
  if (llvm::is_contained(
          {Need::Branch, Need::Width, Need::Product, Need::Total},
          Cause.What) ||
      (model::isOfLargeTensors(Cause.What) && Cause.What != Other.Cause.What))
    return IsSameUse && step().At.First == Other.step().At.First;
  if (IsSameUse && isAtUse() && Other.isAtUse())
    return true;
  // "x equals y" is the guard of either.
  if (const auto &Own = Cause.Guard.Demands,
      &Theirs = Other.Cause.Guard.Demands;
      Own.size() == 1 && Theirs.size() == 1 &&
      Cause.Operator == Other.Cause.Operator &&
      Own[0].Left == Theirs[0].Right && Own[0].Right == Theirs[0].Left)
    return true;
  // An optimizer's tensors all disagree in the same way.
  const bool HasNoGuardBeside =
      Cause.Guard.Demands.empty() && Cause.Guard.Empty.empty() &&
      Cause.From.IsTensor && Other.Cause.From.IsTensor &&
      Cause.What != Need::Presence && Use.File == OtherUse.File &&
      Use.Function == OtherUse.Function;
  return Cause.Operator == Other.Cause.Operator &&
         (IsSameUse || HasNoGuardBeside ||
          model::isOfLargeTensors(Cause.What) ||
          Cause.From.Name == Other.Cause.From.Name);
}

std::vector<Note> PlacedBreach::trail() const {
  std::vector<Note> Notes;
  for (const auto &[Index, Each] : llvm::enumerate(Cause.Way)) {
    std::string Said;
    if (Index == 0)
      Said =
          fmt::format("'{}' is called with {}", Cause.Operator, Cause.Witness);
    else if (Index + 2 == Cause.Way.size() && !isCode(Cause.Way.back().File))
      Said = "the outputs are counted before this function runs";
    else if (Index + 1 < Cause.Way.size())
      Said = fmt::format(Each.Function.empty() ? "its kernel is '{}'"
                                               : "that leads to '{}'",
                         Cause.Way[Index + 1].Function);
    else if (!isAtUse())
      Said = "the use is here";
    if (!Said.empty())
      Notes.push_back({Said, Each.File, Each.At.Line, Each.At.Column});
  }
  if (const model::Breach::Step &Check = Cause.RefusedAt; !Check.File.empty())
    Notes.push_back({"on the CPU, this check refuses the same input",
                     Check.File, Check.At.Line, Check.At.Column});
  if (const model::Breach::Step &Test = Cause.LateReturn; !Test.File.empty())
    Notes.push_back({"this early return comes too late", Test.File,
                     Test.At.Line, Test.At.Column});
  return Notes;
}

} // namespace paddle_tidy
