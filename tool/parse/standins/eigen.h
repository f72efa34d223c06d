// The Eigen types that Paddle's declarations name. They have no operations:
// no message prints an Eigen value.
#pragma once
#include <stddef.h>

namespace Eigen {

typedef ptrdiff_t DenseIndex;
typedef ptrdiff_t Index;
enum { ColMajor, RowMajor, Dynamic = -1 };
struct DefaultDevice {};
struct GpuDevice;
struct half {};
template <typename T> struct NumTraits;
template <typename T, size_t Size> struct array;
template <typename T, int Rank> struct DSizes;
template <ptrdiff_t... Extents> struct Sizes;
template <typename T, int Rank, int Layout = 0, typename I = Index>
struct Tensor;
template <typename T, typename Extents, int Layout = 0, typename I = Index>
struct TensorFixedSize;
template <typename T, int Options = 0> struct TensorMap {};

} // namespace Eigen
