#ifndef PADDLE_TIDY_MATCHERS_MODEL_INPUT_H
#define PADDLE_TIDY_MATCHERS_MODEL_INPUT_H

#include "matchers/model/Code.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include <numeric>
#include <optional>
#include <string>

namespace paddle_tidy::model {

/// Paddle's `DataType`, whose numbers are the same in every release.
enum class DataType : std::uint8_t {
  Undefined = 0,
  Bool = 1,
  UInt8 = 2,
  Int8 = 3,
  Int16 = 5,
  Int32 = 7,
  Int64 = 9,
  Float32 = 10,
  Float64 = 11,
  Complex64 = 12,
  Float16 = 15,
};

struct NamedDataType {
  DataType Which;
  llvm::StringLiteral Name;
};

/// The types that an input may have, the most usual first.
inline constexpr NamedDataType DataTypes[] = {
    {DataType::Float32, "float32"}, {DataType::Int64, "int64"},
    {DataType::Int32, "int32"},     {DataType::Float64, "float64"},
    {DataType::Bool, "bool"},       {DataType::Complex64, "complex64"},
    {DataType::UInt8, "uint8"},     {DataType::Int8, "int8"},
    {DataType::Int16, "int16"},     {DataType::Float16, "float16"}};

/// Empty for a type that no input has.
inline StringRef nameOf(DataType Which) {
  for (const NamedDataType &Each : DataTypes)
    if (Each.Which == Which)
      return Each.Name;
  return "";
}

inline bool hasGradient(DataType Which) { return Which >= DataType::Float32; }

using Numbers = llvm::SmallVector<double, 4>;

struct TensorInput {
  Numbers Shape;
  DataType Type = DataType::Float32;
  /// They repeat until the tensor is full.
  Numbers Contents;

  double count() const {
    return std::accumulate(Shape.begin(), Shape.end(), 1.0, std::multiplies());
  }
  bool operator==(const TensorInput &Other) const {
    return Shape == Other.Shape && Type == Other.Type &&
           Contents == Other.Contents;
  }
};

/// What one parameter of an operator is given.
struct Argument {
  /// None if an optional one is absent.
  std::vector<TensorInput> Tensors;
  /// A number, the items of a list, or the bytes of a text.
  Numbers Items;

  bool operator==(const Argument &Other) const {
    return Tensors == Other.Tensors && Items == Other.Items;
  }
};

using Input = std::vector<Argument>;

/// A witness, in a form that another version of its operator can be given.
struct Replay {
  std::string Operator;
  /// The types of the parameters, which that version must have too.
  std::vector<std::string> Types;
  Input Given;
  /// The input that worked, of which it is a change.
  Input Base;
  /// Of the parameter at fault.
  unsigned Position = 0;
  bool IsLarge = false;
};

inline bool hasEmptyTensor(llvm::ArrayRef<Argument> Given) {
  return llvm::any_of(Given, [](const Argument &Each) {
    return llvm::any_of(Each.Tensors, [](const TensorInput &One) {
      return llvm::is_contained(One.Shape, 0);
    });
  });
}

/// The part of an input that a value is a copy of.
struct Path {
  enum class Part : std::uint8_t {
    None,
    /// A tensor's rank, or the length of a list or text.
    Length,
    /// A dimension, an item or the number itself.
    Item,
    Type,
    Contents,
    /// How many tensors there are: of an optional one, whether it is there.
    Count,
  };

  Part What = Part::None;
  std::uint8_t Parameter = 0;
  std::uint8_t Tensor = 0;
  std::uint8_t Index = 0;
};

/// A bit for each parameter.
using ParameterSet = uint64_t;

/// Where a value came from.
struct Origin {
  /// Set beside a tensor's bit, for a value that its contents went into.
  static constexpr ParameterSet OfContents = ParameterSet{1} << 63;
  /// Set for what a read beyond the end of a shape or a list gave.
  static constexpr ParameterSet Misread = ParameterSet{1} << 62;

  /// Those that it was computed from.
  ParameterSet Parameters = 0;
  Path Exact;

  static ParameterSet bitOf(size_t Parameter) {
    return ParameterSet{1} << (Parameter % 62);
  }
  static Origin of(Path Where) {
    return {bitOf(Where.Parameter) |
                (Where.What == Path::Part::Contents ? OfContents : 0),
            Where};
  }
  Origin joined(Origin Other) const {
    return {Parameters | Other.Parameters, {}};
  }
};

} // namespace paddle_tidy::model

#endif
