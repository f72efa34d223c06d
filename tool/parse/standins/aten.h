// What PyTorch has in common with Paddle's copy of its interface. It brings
// none of Paddle's macros, since the file may be built against either.
#pragma once
#include <cstdint>
#include <ostream>
#include <vector>

namespace c10 {

template <typename T> class ArrayRef {
public:
  size_t size() const;
  bool empty() const;
  const T &operator[](size_t) const;
  const T &back() const;
};
template <typename T> std::ostream &operator<<(std::ostream &, ArrayRef<T>);
template <typename T> bool operator==(ArrayRef<T>, ArrayRef<T>);
template <typename T> bool operator!=(ArrayRef<T>, ArrayRef<T>);
using IntArrayRef = ArrayRef<int64_t>;

enum class ScalarType : int8_t {
  Byte,
  Char,
  Short,
  Int,
  Long,
  Half,
  Float,
  Double,
  Bool,
  BFloat16,
  Float8_e5m2,
  Float8_e4m3fn
};
std::ostream &operator<<(std::ostream &, ScalarType);
constexpr ScalarType kByte = ScalarType::Byte, kChar = ScalarType::Char,
                     kShort = ScalarType::Short, kInt = ScalarType::Int,
                     kLong = ScalarType::Long, kHalf = ScalarType::Half,
                     kFloat = ScalarType::Float, kDouble = ScalarType::Double,
                     kBool = ScalarType::Bool, kBFloat16 = ScalarType::BFloat16,
                     kFloat8_e5m2 = ScalarType::Float8_e5m2,
                     kFloat8_e4m3fn = ScalarType::Float8_e4m3fn;

template <typename... Parts> void Use(const Parts &...);
} // namespace c10

namespace at {
using namespace c10;

class Tensor {
public:
  int64_t dim() const;
  int64_t numel() const;
  int64_t size(int64_t) const;
  int64_t stride(int64_t) const;
  IntArrayRef sizes() const;
  IntArrayRef strides() const;
  ScalarType scalar_type() const;
  ScalarType dtype() const;
  bool defined() const;
  bool is_contiguous() const;
  bool is_cpu() const;
  bool is_cuda() const;
};
} // namespace at

namespace torch {
using namespace at;
constexpr ScalarType kUInt8 = kByte, kInt8 = kChar, kInt16 = kShort,
                     kInt32 = kInt, kInt64 = kLong, kFloat16 = kHalf,
                     kFloat32 = kFloat, kFloat64 = kDouble;
} // namespace torch

#define TORCH_CHECK(Condition, ...)                                            \
  do {                                                                         \
    if (!(Condition))                                                          \
      throw 0;                                                                 \
    ::c10::Use(__VA_ARGS__);                                                   \
  } while (0)
#define STD_TORCH_CHECK TORCH_CHECK
#define TORCH_INTERNAL_ASSERT TORCH_CHECK
#define TORCH_CHECK_EQ(Left, Right) TORCH_CHECK((Left) == (Right))
#define TORCH_CHECK_NE(Left, Right) TORCH_CHECK((Left) != (Right))
#define TORCH_CHECK_GT(Left, Right) TORCH_CHECK((Left) > (Right))
#define TORCH_CHECK_GE(Left, Right) TORCH_CHECK((Left) >= (Right))
#define TORCH_CHECK_LT(Left, Right) TORCH_CHECK((Left) < (Right))
#define TORCH_CHECK_LE(Left, Right) TORCH_CHECK((Left) <= (Right))
#define C10_THROW_ERROR(Type, Text) throw(Text)
