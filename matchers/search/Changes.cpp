#include "matchers/search/Changes.h"

#include "matchers/run/Arguments.h"
#include <cmath>
#include <numeric>

namespace paddle_tidy::model {

using Kind = OperatorEntry::Parameter::Kind;

/// Inputs stay tiny, so that a run is short.
static constexpr double LargestDimension = 64;
static constexpr double MostElements = 4096;
static constexpr double LongestList = 10;
/// Times the size of an item, it is beyond any memory that a tiny input has.
static constexpr double Far = 1 << 30;

static Numbers firstValueOf(const OperatorEntry::Parameter &Declared,
                            DataType Type, size_t Rank) {
  if (const std::optional<Numbers> Default =
          literalFor(Declared, Declared.Default))
    return *Default;
  switch (Declared.What) {
  case Kind::Text:
  case Kind::Place:
  case Kind::Result:
  case Kind::Other:
    return {};
  case Kind::DataType:
    return {static_cast<double>(Type)};
  case Kind::Layout:
    return {2};
  default:
    // Images have two dimensions more than their windows.
    return Numbers(Declared.IsList && Rank > 2 ? Rank - 2 : 1,
                   Declared.What == Kind::Bool ? 0 : 1);
  }
}

std::vector<Input> startingInputs(const OperatorEntry &Entry, DataType Type) {
  std::vector<Input> All;
  for (const double Size : {2, 1})
    for (const size_t Rank : {2, 1, 4, 3, 5}) {
      Input &New = All.emplace_back();
      for (const OperatorEntry::Parameter &Each : Entry.Parameters) {
        Argument &Made = New.emplace_back();
        if (Each.What != Kind::Tensor)
          Made.Items = firstValueOf(Each, Type, Rank);
        else if (!Each.IsOptional)
          Made.Tensors.assign(Each.IsList ? 2 : 1,
                              {Numbers(Rank, Size), Type, {Size - 1}});
      }
    }
  return All;
}

namespace {
/// Collects copies of an input, each with one argument changed.
class Changer {
public:
  Changer(const OperatorEntry &Entry, const Input &Given, size_t Position)
      : Declared(Entry.Parameters[Position]), Given(Given), Position(Position) {
  }

  const Argument &old() const { return Given[Position]; }

  void change(llvm::function_ref<void(Argument &)> Edit) {
    Input New = Given;
    Edit(New[Position]);
    if (isPossible(New[Position]))
      Made.push_back(std::move(New));
  }

  /// Changes the items of an attribute, or the shape of one tensor and then of
  /// all.
  void changeList(size_t Tensor, llvm::function_ref<void(Numbers &)> Edit) {
    if (Declared.What != Kind::Tensor)
      return change([&](Argument &Each) { Edit(Each.Items); });
    changeTensor(Tensor, [&](TensorInput &Each) { Edit(Each.Shape); });
  }

  void changeTensor(size_t Tensor,
                    llvm::function_ref<void(TensorInput &)> Edit) {
    if (old().Tensors.size() > 1)
      change([&](Argument &Each) { llvm::for_each(Each.Tensors, Edit); });
    if (Tensor < old().Tensors.size())
      change([&](Argument &Each) { Edit(Each.Tensors[Tensor]); });
  }

  void setLength(size_t Tensor, double Length) {
    if (Length >= 0 && Length <= LongestList)
      changeList(Tensor, [&](Numbers &List) {
        List.resize(static_cast<size_t>(Length),
                    List.empty() ? 1 : double{List.back()});
      });
  }

  void setItem(size_t Tensor, size_t Index, double Number) {
    changeList(Tensor, [&](Numbers &List) {
      if (Index < List.size())
        List[Index] = Number;
    });
  }

  /// Each item by itself, and all at once.
  void setItems(llvm::ArrayRef<double> Choices) {
    const size_t Length = old().Tensors.empty() ? old().Items.size()
                                                : old().Tensors[0].Shape.size();
    for (const double Number : Choices) {
      for (size_t Index = 0; Index < Length; ++Index)
        setItem(0, Index, Number);
      if (Length > 1)
        changeList(0, [&](Numbers &List) { List.assign(List.size(), Number); });
    }
  }

  void setCount(double Count) {
    TensorInput Model{{1}, DataType::Float32, {1}};
    for (const Argument &Each : llvm::reverse(Given))
      Model = Each.Tensors.empty() ? Model : Each.Tensors[0];
    if (Count >= 0 && Count <= LongestList)
      change([&](Argument &Each) {
        Each.Tensors.resize(static_cast<size_t>(Count),
                            old().Tensors.empty() ? Model : old().Tensors[0]);
      });
  }

  void setContents(const Numbers &Contents) {
    changeTensor(0, [&](TensorInput &Each) { Each.Contents = Contents; });
  }

  const OperatorEntry::Parameter &Declared;
  std::vector<Input> Made;

private:
  static bool isType(double Number) {
    return Number > 0 && Number < 256 &&
           !nameOf(static_cast<DataType>(Number)).empty();
  }

  static bool isPossible(const TensorInput &Tensor) {
    double Count = 1;
    for (const double Each : Tensor.Shape) {
      if (Each < 0 || Each > LargestDimension || Each != std::floor(Each))
        return false;
      Count *= Each;
    }
    return Count <= MostElements && Tensor.Shape.size() < LongestList &&
           isType(static_cast<double>(Tensor.Type)) &&
           llvm::all_of(
               Tensor.Contents,
               [](double Each) { return std::abs(Each) <= Far; });
  }

  /// Whether Python can pass it.
  bool isPossible(const Argument &New) const {
    if (Declared.What >= Kind::Place)
      return false;
    if (Declared.What == Kind::Tensor)
      return (Declared.IsList || New.Tensors.size() <= 1) &&
             (Declared.IsOptional || !New.Tensors.empty()) &&
             llvm::all_of(New.Tensors, [](const TensorInput &Each) {
               return isPossible(Each);
             });
    if (!Declared.IsList && Declared.What != Kind::Text &&
        New.Items.size() != 1)
      return false;
    return llvm::all_of(New.Items, [&](double Each) {
      switch (Declared.What) {
      case Kind::Bool:
        return Each == 0 || Each == 1;
      case Kind::DataType:
        return isType(Each);
      case Kind::Layout:
        return Each == 1 || Each == 2;
      case Kind::Text:
        return Each >= ' ' && Each <= '~';
      default:
        return std::abs(Each) <= Far &&
               (Declared.What == Kind::Real || Each == std::floor(Each));
      }
    });
  }

  const Input &Given;
  size_t Position;
};
} // namespace

static void setPart(Changer &Change, Path Where, double Number) {
  switch (Where.What) {
  case Path::Part::Length:
    return Change.setLength(Where.Tensor, Number);
  case Path::Part::Item:
    return Change.setItem(Where.Tensor, Where.Index, Number);
  case Path::Part::Count:
    return Change.setCount(Number);
  case Path::Part::Contents:
    return Change.setContents({Number});
  default:
    if (Number >= 0 && Number < 256)
      Change.changeTensor(Where.Tensor, [&](TensorInput &Each) {
        Each.Type = static_cast<DataType>(Number);
      });
  }
}

/// A computed value may be a sum, which each of its \p Terms can move by \p
/// Gap.
static std::vector<Input> changesOfTerms(const OperatorEntry &Entry,
                                         const Input &Given, ParameterSet Terms,
                                         double Gap) {
  std::vector<Input> All;
  for (const auto &[Position, Declared] : llvm::enumerate(Entry.Parameters))
    if ((Terms & Origin::bitOf(Position)) != 0 &&
        Declared.What == Kind::Integer && !Declared.IsList) {
      Changer Change(Entry, Given, Position);
      Change.setItem(0, 0, Change.old().Items.front() + Gap);
      llvm::append_range(All, Change.Made);
    }
  return All;
}

std::vector<Input> changesToward(const OperatorEntry &Entry, const Input &Given,
                                 const Comparison &Tested) {
  std::vector<Input> All;
  for (const auto &[Own, Other] : {std::pair(&Tested.Left, &Tested.Right),
                                   std::pair(&Tested.Right, &Tested.Left)}) {
    const Path Where = Own->From.Exact;
    if (Where.What == Path::Part::None) {
      if (!Tested.OfLists && !Own->Items.empty() && !Other->Items.empty())
        llvm::append_range(All,
                           changesOfTerms(Entry, Given, Own->From.Parameters,
                                          Other->Items[0] - Own->Items[0]));
      continue;
    }
    Changer Change(Entry, Given, Where.Parameter);
    if (Tested.OfLists) {
      Change.changeList(Where.Tensor, [Other = Other](Numbers &List) {
        List = Other->Items;
      });
    } else if (!Other->Items.empty() && Change.Declared.What != Kind::Text) {
      for (const double Step : {0, 1, -1})
        if (Step == 0 || Where.What != Path::Part::Type)
          setPart(Change, Where, Other->Items[0] + Step);
    }
    llvm::append_range(All, Change.Made);
  }
  return All;
}

std::vector<Input> ordinaryChanges(const OperatorEntry &Entry,
                                   const Input &Given, size_t Position) {
  Changer Change(Entry, Given, Position);
  const Argument &Old = Change.old();
  if (Change.Declared.What == Kind::Text)
    return {};
  if (Change.Declared.What == Kind::DataType) {
    for (const NamedDataType &Each : DataTypes)
      Change.setItems(static_cast<double>(Each.Which));
    return std::move(Change.Made);
  }
  for (const double Step : {-1, 1}) {
    Change.setLength(0, (Old.Tensors.empty() ? Old.Items.size()
                                             : Old.Tensors[0].Shape.size()) +
                            Step);
    if (Change.Declared.What == Kind::Tensor)
      Change.setCount(Old.Tensors.size() + Step);
  }
  if (Change.Declared.What != Kind::Tensor) {
    Change.setItems({0, 1, 2, -1, 3, 4, -2, -3, 0.5});
    Change.changeList(
        0, [](Numbers &List) { std::iota(List.begin(), List.end(), 0); });
    return std::move(Change.Made);
  }
  Change.setItems({1, 2, 3, 4});
  Change.changeList(0, [](Numbers &Shape) { Shape = {1}; });
  Change.changeTensor(0,
                      [](TensorInput &Each) { Each.Shape = {Each.count()}; });
  for (const Argument &Other : Given)
    if (!Other.Tensors.empty())
      Change.changeList(
          0, [&](Numbers &Shape) { Shape = Other.Tensors[0].Shape; });
  for (const NamedDataType &Type : DataTypes)
    Change.changeTensor(0, [&](TensorInput &Each) { Each.Type = Type.Which; });
  for (const Numbers &Contents : {Numbers{0}, Numbers{1}, Numbers{0, 1, 2}})
    Change.setContents(Contents);
  return std::move(Change.Made);
}

std::vector<Input> boundaryChanges(const OperatorEntry &Entry,
                                   const Input &Given, size_t Position) {
  Changer Change(Entry, Given, Position);
  Change.setLength(0, 0);
  if (Change.Declared.What == Kind::Tensor) {
    for (size_t Rank = 1; !Change.old().Tensors.empty() &&
                          Rank < Change.old().Tensors[0].Shape.size();
         ++Rank)
      Change.setLength(0, Rank);
    Change.setItems({0});
    Change.setCount(0);
    for (const double Contents : {-1.0, Far, -Far})
      Change.setContents({Contents});
    // Few operators have code for it.
    Change.changeTensor(0,
                        [](TensorInput &Each) { Each.Type = DataType::Int16; });
  } else if (Change.Declared.What != Kind::Text) {
    Change.setItems({0, -1, -5, 7, Far, -Far});
  }
  // A batch of none is empty in every tensor.
  if (!Change.old().Tensors.empty() && !Change.old().Tensors[0].Shape.empty()) {
    const double Rows = Change.old().Tensors[0].Shape.front();
    for (Argument &Each : Change.Made.emplace_back(Given))
      for (TensorInput &Tensor : Each.Tensors)
        if (!Tensor.Shape.empty() && Tensor.Shape.front() == Rows)
          Tensor.Shape.front() = 0;
  }
  return std::move(Change.Made);
}

Input smallest(Input Given) {
  for (Argument &Each : Given)
    for (TensorInput &Tensor : Each.Tensors)
      Tensor.Shape.assign(Tensor.Shape.size(), 1);
  return Given;
}

std::vector<Input> largeChanges(const OperatorEntry &Entry, const Input &Given,
                                bool HasLongRows) {
  size_t Rank = 0;
  for (const Argument &Each : Given)
    for (const TensorInput &Tensor : Each.Tensors)
      Rank = std::max(Rank, Tensor.Shape.size());
  if (Rank == 0)
    return {};
  std::vector<Input> All;
  const auto Add = [&](llvm::function_ref<void(Numbers &)> Grow) {
    for (Argument &Each : All.emplace_back(Given))
      for (TensorInput &Tensor : Each.Tensors)
        if (!Tensor.Shape.empty())
          Grow(Tensor.Shape);
  };
  // More than 32 bits can count, and then so many that a count of CUDA blocks
  // overflows too.
  for (const double Bits : {33, 42}) {
    const double Side = std::exp2(std::ceil(Bits / static_cast<double>(Rank)));
    Add([&](Numbers &Shape) { Shape.assign(Shape.size(), Side); });
    Add([&](Numbers &Shape) {
      std::replace_if(
          Shape.begin(), Shape.end(), [](double Each) { return Each > 1; },
          Side);
    });
  }
  // Checks leave the size of a batch free, if any.
  for (const double Bits : {33, 42}) {
    Add([&](Numbers &Shape) { Shape.front() = std::exp2(Bits); });
    bool IsFirst = true;
    Add([&](Numbers &Shape) {
      if (std::exchange(IsFirst, false))
        Shape.front() = std::exp2(Bits);
    });
  }
  if (HasLongRows)
    Add([&](Numbers &Shape) { Shape.back() = std::exp2(33); });
  // A list of 64-bit numbers may be the shape of an output.
  for (const auto &[Position, Each] : llvm::enumerate(Entry.Parameters))
    if (Each.Type == "int64_t[]" || Each.Type == "IntArray")
      All.emplace_back(Given)[Position].Items.assign(2, 1 << 17);
  return All;
}

} // namespace paddle_tidy::model
