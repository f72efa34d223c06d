// What Eigen needs of a tensor. The model computes nothing with it.
#pragma once
#include "intrinsics.h"

namespace model::Eigen {

/// A method here is given the memory that the map was made on. Any other method
/// needs nothing.
struct TensorMap : Foreign {
  template <class T, class... Parts> static Foreign argmax(T *items, Parts...) {
    const T first = items[0];
    return {};
  }
  template <class T, class... Parts> static Foreign argmin(T *items, Parts...) {
    return argmax(items);
  }
  /// It divides by some of the strides, which an empty tensor may make zero.
  template <class T, class... Parts>
  static Foreign shuffle(T *items, Parts...) {
    bool dividesByZero;
    if (bytesAt(items) == 0 && dividesByZero)
      std::abort();
    return {};
  }
};

} // namespace model::Eigen
