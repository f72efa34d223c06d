#include "matchers/search/StageWords.h"

#include "llvm/ADT/StringExtras.h"
#include <fmt/format.h>

namespace paddle_tidy::model {

using Kind = Measure::Kind;

static std::string asInt(const std::string &Code) {
  return "static_cast<int>(" + Code + ")";
}

StageWords::StageWords(const Entry &Start, const Definition &Function)
    : Start(Start), Function(Function), IsKernel(!Start.lastKernels().empty()) {
  const OperatorEntry &Last = Start.last();
  for (const OperatorEntry::Parameter &Each : Last.Parameters)
    Arguments.push_back(Each.Name);
  Arguments =
      (IsKernel ? Last.Kernel : Last.InferMeta).Arguments.value_or(Arguments);
}

const Node *StageWords::named(size_t Index) const {
  const std::vector<Node> &All = Function.Code.parameters();
  // The first one of a kernel is the device's context.
  Index += IsKernel;
  return Index < All.size() && !All[Index].Text.empty() ? &All[Index] : nullptr;
}

const Node *StageWords::parameterFor(size_t Position) const {
  const auto Found = llvm::find(
      Arguments, Start.Gradient ? Start.Gradient->Forward.Parameters[Position]
                                : Start.Declared.Parameters[Position].Name);
  const Node *Own =
      Found == Arguments.end() ? nullptr : named(Found - Arguments.begin());
  // An InferMeta may have no use for the last inputs.
  return Own && !(*Own)[0].is(Op::PointerType) ? Own : nullptr;
}

const Node *StageWords::outputFor(size_t Output) const {
  return named(Arguments.size() + Output);
}

std::optional<StageWords::Phrase>
StageWords::phraseOfTensor(const Measure &Taken, const Node &Declared) const {
  const OperatorEntry::Parameter &Own =
      Start.Declared.Parameters[Taken.Parameter];
  const std::string Name = Declared.Text.text().str();
  const bool IsWrapped = Declared[0].Text.text() == "paddle::optional";
  if (Own.IsList && IsWrapped)
    return std::nullopt;
  Phrase New;
  New.Slot = (Own.IsList ? "each tensor of Input(" : "Input(") + Own.Name + ")";
  if (Own.IsList)
    New.Around = "for (const auto* tensor : " + Name + ")";
  else if (Own.IsOptional || IsWrapped)
    New.Around = "if (" + Name + ")";
  const std::string Tensor =
      Own.IsList ? "tensor->" : Name + (IsWrapped ? "->" : ".");
  // A custom operator's shape is a vector, which cannot be printed.
  const std::string Shape = Tensor + (Start.IsCustom ? "shape()" : "dims()");
  New.Shape = Start.IsCustom ? "" : Shape;
  const std::string Rank = Shape + ".size()";
  std::tie(New.Code, New.Words) = [&]() -> std::pair<std::string, std::string> {
    switch (Taken.What) {
    case Kind::Rank:
      return {Rank, "the rank of "};
    case Kind::NegatedRank:
      return {"-" + (Start.IsCustom ? asInt(Rank) : Rank),
              "-R, where R is the rank of "};
    case Kind::Dimension:
      return {fmt::format("{}[{}]", Shape, Taken.Index),
              fmt::format("dimension {} of ", Taken.Index)};
    case Kind::Elements:
      return {Tensor + "numel()", "the number of elements of "};
    default:
      return {Shape, "the shape of "};
    }
  }();
  New.Words += New.Slot;
  return New;
}

std::optional<StageWords::Phrase>
StageWords::phrase(const Measure &Taken) const {
  if (Taken.What == Kind::Constant)
    return Phrase{std::to_string(Taken.Index), std::to_string(Taken.Index)};
  const Node *Declared = parameterFor(Taken.Parameter);
  if (!Declared)
    return std::nullopt;
  if (Taken.What != Kind::Item && Taken.What != Kind::Length)
    return phraseOfTensor(Taken, *Declared);
  const OperatorEntry::Parameter &Own =
      Start.Declared.Parameters[Taken.Parameter];
  const StringRef Type = (*Declared)[0].Text.text();
  const std::string Name = Declared->Text.text().str();
  const std::string Slot =
      (Own.What == OperatorEntry::Parameter::Kind::Tensor ? "Input("
                                                          : "Attr(") +
      Own.Name + ")";
  // While a graph is built, an InferMeta may have these in a tensor.
  if (Type == "paddle::optional" ||
      (!IsKernel &&
       (Type == "paddle::ScalarBase" ||
        (Type == "paddle::IntArrayBase" && Taken.What == Kind::Item))))
    return std::nullopt;
  if (Taken.What == Kind::Length)
    return Phrase{Name + ".size()", "the length of " + Slot};
  if (!Own.IsList)
    return Phrase{Type == "paddle::ScalarBase" ? Name + ".to<int64_t>()" : Name,
                  Slot};
  return Phrase{"item", "each item of " + Slot,
                "for (const auto item : " + Name +
                    (Type == "paddle::IntArrayBase" ? ".GetData())" : ")")};
}

static StringRef wordsFor(Relation How) {
  // In the order of Relation.
  return std::array{
      "be equal to", "not be",       "be greater than",
      "be at least", "be less than", "be at most"}[static_cast<size_t>(How)];
}

std::optional<Remedy::Demand> StageWords::spell(const Demand &Wanted) const {
  const std::optional<Phrase> Left = phrase(Wanted.Left);
  const std::optional<Phrase> Right = phrase(Wanted.Right);
  if (!Left || !Right)
    return std::nullopt;
  Remedy::Demand New{Left->Around, Left->Code, operatorOf(Wanted.Kind).str(),
                     Right->Code,  "",         {}};
  const auto IsUnsigned = [&](const Measure &Taken) {
    return Taken.What == Kind::Length ||
           (Taken.What == Kind::Rank && Start.IsCustom);
  };
  if (IsUnsigned(Wanted.Left) && Wanted.Right.What == Kind::Constant)
    New.Right += "UL";
  else if (IsUnsigned(Wanted.Left) && !IsUnsigned(Wanted.Right))
    New.Left = asInt(New.Left);
  else if (!IsUnsigned(Wanted.Left) && IsUnsigned(Wanted.Right))
    New.Right = asInt(New.Right);
  const bool IsAgainstZero = Wanted.Kind == Relation::NotEqual;
  // In an InferMeta a dimension may be -1, which is not yet known.
  std::vector<std::string> Known;
  const std::array Sides{std::pair(Wanted.Left, *Left),
                         std::pair(Wanted.Right, *Right)};
  for (const auto &[Taken, Said] : Sides) {
    if (IsKernel || Start.IsCustom || IsAgainstZero)
      continue;
    if (Taken.What == Kind::Shape || Taken.What == Kind::Elements ||
        (Taken.What == Kind::Dimension && !New.Around.empty()))
      return std::nullopt;
    if (Taken.What == Kind::Dimension)
      Known.push_back(Said.Code + " != -1");
  }
  if (!Known.empty())
    New.Around = "if (" + llvm::join(Known, " && ") + ")";
  if (Wanted.Left.What == Kind::Shape && Start.IsCustom)
    return std::nullopt;

  std::vector<std::string> Received;
  for (const auto &[Taken, Said] : Sides) {
    if (Taken.What == Kind::Constant)
      continue;
    const bool IsCount = Taken.What == Kind::Elements;
    if (IsCount || Said.Shape.empty())
      New.Shown.push_back(Said.Code);
    std::string Words = IsCount ? "%s elements" : "%s";
    if (Taken.What == Kind::Length && Wanted.Right.What != Kind::Constant)
      Words = "the length %s";
    if (!Said.Shape.empty()) {
      New.Shown.push_back(Said.Shape);
      Words = IsCount ? "%s elements (shape [%s])" : "the shape [%s]";
      if (Wanted.Right.What != Kind::Constant)
        Words += " for " + Said.Slot;
    }
    Received.push_back(Words);
  }
  New.Format = Wanted.Left.What == Kind::Elements && IsAgainstZero
                   ? Left->Slot + " must not be empty"
                   : fmt::format("{} must {} {}", Left->Words,
                                 wordsFor(Wanted.Kind).str(), Right->Words);
  New.Format.front() = llvm::toUpper(New.Format.front());
  New.Format += ", but received " + llvm::join(Received, " and ") + ".";
  return New;
}

} // namespace paddle_tidy::model
