// What Eigen needs of a tensor. The model computes nothing with it.
#pragma once
#include "blas.h"
#include "containers.h"

namespace model::Eigen {

template <class T, long Count> struct array : std::array<T, Count> {
  array() { this->filled(); }
  template <class... Items> array(Items... items) { *this = {items...}; }
};

template <class T, long Count> struct DSizes : array<T, Count> {
  DSizes() { this->filled(); }
  template <class... Items> DSizes(Items... items) { *this = {items...}; }

  long rank() const { return Count; }
  T TotalSize() const {
    T all = 1;
    for (const T each : *this)
      all *= each;
    return all;
  }
};

/// To find an item, Eigen divides by each stride of a result.
inline void needsStride(long dimension) {
  if (isKnown(dimension))
    dimension = 1 / dimension;
}

/// A method here is first given the memory and the dimensions that the map was
/// made of. Any other method needs nothing.
struct TensorMap : Foreign {
  /// An operator such as `+` takes as many items from its right side as its
  /// left side has.
  template <class T, class Dims, class U, class Other>
  static void combine(T *, const Dims &dims, U *others, const Other &) {
    if (isList(dims) && isKnown(dims.TotalSize()) && dims.TotalSize() > 0)
      std::reach(others, dims.TotalSize(), 1, 1);
  }
  template <class T, class Dims, class... Parts>
  static Foreign argmax(T *items, Dims, Parts...) {
    const T first = items[0];
    return {};
  }
  template <class T, class Dims, class... Parts>
  static Foreign argmin(T *items, Dims dims, Parts...) {
    return argmax(items, dims);
  }
  template <class T, class Dims, class Order>
  static Foreign shuffle(T *, const Dims &dims, const Order &order) {
    for (long i = 1; isList(dims) && isList(order) && i < order.length(); ++i)
      needsStride(dims[order[i]]);
    return {};
  }
  template <class T, class Dims, class Axes>
  static Foreign sum(T *, const Dims &dims, const Axes &axes) {
    bool isFirst = true;
    for (long i = 0; isList(dims) && isList(axes) && i < dims.length(); ++i) {
      bool isKept = true;
      for (const long each : axes)
        isKept = isKept && each != i;
      if (isKept && !isFirst)
        needsStride(dims[i]);
      isFirst = isFirst && !isKept;
    }
    return {};
  }
#define REDUCTION(name)                                                        \
  template <class T, class Dims, class Axes>                                   \
  static Foreign name(T *items, const Dims &dims, const Axes &axes) {          \
    return sum(items, dims, axes);                                             \
  }
  REDUCTION(all)
  REDUCTION(any)
  REDUCTION(maximum)
  REDUCTION(mean)
  REDUCTION(minimum)
  REDUCTION(prod)
};

/// A matrix on memory that is not its own.
struct Map : Foreign {
  template <class T> static void made(T *items, long rows, long columns = 1) {
    if (isKnown(rows * columns) && rows > 0 && columns > 0)
      std::reach(items, columns, rows, rows);
  }
};

} // namespace model::Eigen
