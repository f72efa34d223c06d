// The Eigen types that Paddle names. They have almost no operations: no message
// prints an Eigen value, and the model computes none.
#pragma once
#include <initializer_list>
#include <stddef.h>

namespace Eigen {

typedef ptrdiff_t DenseIndex;
typedef ptrdiff_t Index;
enum { ColMajor, RowMajor, Dynamic = -1, Unaligned = 0, Aligned = 16 };
enum UpLoType { Lower = 1, Upper };
enum ComputationInfo { Success };
struct DefaultDevice {};
struct GpuDevice;
struct half {};
template <typename T> struct NumTraits {
  static T highest();
  static T lowest();
  static T epsilon();
};
template <typename T, size_t Size> struct array {
  template <typename... Items> array(const Items &...);
  array(std::initializer_list<T>);
  T &operator[](size_t) const;
};
template <typename T, int Rank> struct DSizes : array<T, Rank> {
  using array<T, Rank>::array;
};
template <ptrdiff_t... Extents> struct Sizes;
template <typename T, int Rank, int Layout = 0, typename I = Index>
struct Tensor;
template <typename T, typename Extents, int Layout = 0, typename I = Index>
struct TensorFixedSize;
template <typename T, int Options = 0> struct TensorMap {};
template <typename T> struct IndexPair;
template <typename T, int Rows, int Columns, int Layout = 0> struct Matrix;
template <typename T, int Rows, int Columns, int Layout = 0> struct Array;
template <typename M, int Options = 0> struct Map;
template <typename M, int Half = Lower> struct LLT;
template <typename M> struct HouseholderQR;
template <typename M> struct PartialPivLU;

namespace internal {
template <typename T> struct SumReducer;
}
namespace numext {
template <typename T> T digamma(const T &);
template <typename T> T lgamma(const T &);
} // namespace numext

} // namespace Eigen
