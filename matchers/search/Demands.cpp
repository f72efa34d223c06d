#include "matchers/search/Demands.h"

#include "llvm/ADT/Sequence.h"

namespace paddle_tidy::model {

using Kind = Measure::Kind;
using Parameter = OperatorEntry::Parameter;

/// One number for each tensor or item.
static std::optional<Numbers> measure(const Measure &Taken,
                                      const Input &Given) {
  if (Taken.What == Kind::Constant)
    return Numbers{static_cast<double>(Taken.Index)};
  const Argument &Own = Given[Taken.Parameter];
  if (Taken.What == Kind::Item)
    return Own.Items;
  if (Taken.What == Kind::Length)
    return Numbers{static_cast<double>(Own.Items.size() + Own.Tensors.size())};
  Numbers Found;
  for (const TensorInput &Each : Own.Tensors) {
    const auto Rank = static_cast<double>(Each.Shape.size());
    if (Taken.What == Kind::Dimension && Taken.Index >= Rank)
      return std::nullopt;
    if (Taken.What == Kind::Dimension)
      Found.push_back(Each.Shape[Taken.Index]);
    else if (Taken.What == Kind::Elements)
      Found.push_back(Each.count());
    else
      Found.push_back(Taken.What == Kind::Rank ? Rank : -Rank);
  }
  return Found;
}

std::optional<bool> Demand::holdsFor(const Input &Given) const {
  if (Left.What == Kind::Shape) {
    const auto &Own = Given[Left.Parameter].Tensors;
    const auto &Other = Given[Right.Parameter].Tensors;
    return Own.empty() || Own.front().Shape == Other.front().Shape;
  }
  const std::optional<Numbers> Values = measure(Left, Given);
  const std::optional<Numbers> Bound = measure(Right, Given);
  if (!Values || !Bound)
    return std::nullopt;
  return llvm::all_of(*Values, [&](double Each) {
    return holdsBetween(static_cast<long long>(Each), Kind,
                        static_cast<long long>(Bound->front()));
  });
}

namespace {
class Proposer {
public:
  Proposer(const OperatorEntry &Entry, size_t Blamed, const Input &Usual)
      : Parameters(Entry.Parameters), Usual(Usual), Blamed(Blamed) {}

  /// Relates each such measure of the blamed argument to those of the others.
  void relate(Kind Own, Relation How, Kind Other) {
    for (const Measure &Left : measuresOf(Own, Blamed))
      for (size_t Position = 0; Position < Parameters.size(); ++Position) {
        const Parameter &Declared = Parameters[Position];
        // A bound must be one number, and always there.
        if (Position == Blamed || Declared.IsOptional ||
            (Declared.IsList && Other != Kind::Length))
          continue;
        for (const Measure &Right : measuresOf(Other, Position))
          Made.push_back({Left, How, Right});
      }
  }

  void bound(Kind Own, Relation How, std::initializer_list<int> Constants) {
    for (const int Each : Constants)
      for (const Measure &Left : measuresOf(Own, Blamed))
        Made.push_back({Left, How, {Kind::Constant, 0, Each}});
  }

  std::vector<Demand> Made;

private:
  std::vector<Measure> measuresOf(Kind What, size_t Position) const {
    const Parameter &Declared = Parameters[Position];
    const bool IsTensor = Declared.What == Parameter::Kind::Tensor;
    const bool Applies = What == Kind::Item
                             ? Declared.What == Parameter::Kind::Integer
                         : What == Kind::Length ? Declared.IsList
                         : What == Kind::Shape  ? IsTensor && !Declared.IsList
                                                : IsTensor;
    if (!Applies)
      return {};
    if (What != Kind::Dimension)
      return {{What, Position, 0}};
    const std::vector<TensorInput> &Tensors = Usual[Position].Tensors;
    std::vector<Measure> All;
    for (const int Index :
         llvm::seq<int>(Tensors.empty() ? 0 : Tensors.front().Shape.size()))
      All.push_back({What, Position, Index});
    return All;
  }

  const std::vector<Parameter> &Parameters;
  const Input &Usual;
  size_t Blamed;
};
} // namespace

std::vector<Demand> demandsFor(Need What, const OperatorEntry &Entry,
                               size_t Blamed, const Input &Usual) {
  Proposer All(Entry, Blamed, Usual);
  switch (What) {
  case Need::Divisor:
    All.bound(Kind::Item, Relation::Greater, {0});
    All.bound(Kind::Item, Relation::NotEqual, {0});
    break;
  case Need::Length:
    // Of two that refuse the same witnesses, the weaker is taken.
    for (const Kind Own : {Kind::Rank, Kind::Length})
      All.bound(Own, Relation::GreaterEqual, {1, 2, 3, 4, 5, 6});
    All.relate(Kind::Length, Relation::GreaterEqual, Kind::Rank);
    All.relate(Kind::Rank, Relation::LessEqual, Kind::Length);
    // Between two lists, "at least" would bless a mismatch that works by luck.
    for (const Kind Own : {Kind::Rank, Kind::Length})
      for (const Kind Other : {Kind::Rank, Kind::Length})
        All.relate(Own, Relation::Equal, Other);
    break;
  case Need::Axis:
    All.relate(Kind::Item, Relation::GreaterEqual, Kind::NegatedRank);
    All.bound(Kind::Item, Relation::GreaterEqual, {0});
    All.relate(Kind::Item, Relation::Less, Kind::Rank);
    All.relate(Kind::Item, Relation::LessEqual, Kind::Rank);
    break;
  case Need::Elements:
    All.bound(Kind::Elements, Relation::NotEqual, {0});
    All.bound(Kind::Dimension, Relation::NotEqual, {0});
    break;
  case Need::Agreement:
    // "At least as large" would bless a mismatch that works by luck.
    for (const Kind Own : {Kind::Elements, Kind::Shape, Kind::Dimension})
      All.relate(Own, Relation::Equal, Own);
    break;
  case Need::Size:
    All.bound(Kind::Item, Relation::Greater, {0});
    All.bound(Kind::Item, Relation::GreaterEqual, {0, -1});
    All.relate(Kind::Item, Relation::LessEqual, Kind::Dimension);
    break;
  default:
    break;
  }
  return std::move(All.Made);
}

} // namespace paddle_tidy::model
