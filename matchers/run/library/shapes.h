// Paddle's shapes and attributes. A name in `model::paddle` takes the place of
// that name in `phi`, `common` and `paddle`, and in any namespace below them.
#pragma once
#include "containers.h"

namespace model {

/// How the entry hands over an optional argument.
template <class T> struct Maybe {
  T *held;
};

template <class Tensor> auto itemOf(const Tensor &tensor, long i) {
  return tensor.data()[i];
}

namespace paddle {

struct DDim : List<long>, Inline {
  DDim() { unsetSize(*this); }
  template <class T> DDim(T *first, int rank) {
    if (rank < -1 || rank > 9)
      throw 0;
    if (rank == -1)
      unsetSize(*this);
    else
      setLength(rank);
    for (int i = 0; i < rank; ++i)
      (*this)[i] = first[i];
  }
  void filled() {
    if (length() > 9)
      throw 0;
  }
  int size() const { return length(); }
  long *Get() const { return begin(); }
  long *GetMutable() { return begin(); }
  Foreign to_str() const { return {}; }
};

template <class L> DDim make_ddim(const L &dims) { return dims; }
inline int arity(const DDim &dims) { return dims.size(); }

template <class T = long> std::vector<T> vectorize(const DDim &dims) {
  if (dims.length() == -1)
    return std::vector<T>(size_t(1));
  // The real one cuts a vector of the highest rank to length.
  std::vector<T> items = dims;
  keepMemory(items);
  return items;
}

/// The search learns from the comparison to try a tensor of no dimensions.
inline long product(const DDim &dims) {
  return (dims.length() != -1) * productOf(dims);
}

inline bool contain_unknown_dim(const DDim &dims) {
  bool found = false;
  for (const long each : dims)
    found = found || each < 0;
  return found;
}

inline DDim slice_ddim(const DDim &dims, int first, int last) {
  if (first < 0 || last > dims.size())
    throw 0;
  return DDim(dims.begin() + first, last - first);
}

template <class D> DDim flatten_to_1d(const D &dims) { return {product(dims)}; }
template <class D> DDim flatten_to_2d(const D &dims, int cut) {
  return {product(slice_ddim(dims, 0, cut)),
          product(slice_ddim(dims, cut, dims.size()))};
}
template <class D> DDim flatten_to_3d(const D &dims, int first, int second) {
  if (dims.size() < 3 || first < 1 || first >= dims.size() || second < 2 ||
      second < first)
    throw 0;
  return {product(slice_ddim(dims, 0, first)),
          product(slice_ddim(dims, first, second)),
          product(slice_ddim(dims, second, dims.size()))};
}

inline DDim stride(const DDim &dims) {
  DDim steps = dims;
  long step = 1;
  for (int i = dims.size() - 1; i >= 0; step *= dims[i--])
    steps[i] = step;
  return steps;
}

inline DDim stride_numel(const DDim &dims) {
  DDim counts = stride(dims);
  for (int i = 0; i < dims.size(); ++i)
    counts[i] *= dims[i];
  return counts;
}

template <class T, long Count> struct Array : std::array<T, Count> {
  T *Get() const { return this->begin(); }
  T *GetMutable() { return this->begin(); }
};
template <class T> struct small_vector : std::vector<T> {};

template <class Tensor> struct IntArrayBase : std::vector<long> {
  IntArrayBase() {}
  IntArrayBase(int only) { push_back(only); }
  template <class... Rest> IntArrayBase(long first, Rest... rest) {
    *this = {first, rest...};
  }
  template <class T> IntArrayBase(T *first, long count) {
    assign(first, first + count);
  }
  IntArrayBase(const Tensor &items) {
    if (items.dtype() != dataTypeOf<int>() &&
        items.dtype() != dataTypeOf<long>())
      throw 0;
    for (long i = 0; i < items.numel(); ++i)
      push_back(itemOf(items, i));
  }
  const std::vector<long> &GetData() const { return *this; }
  bool FromTensor() const { return false; }
};

template <class Tensor> struct ScalarBase {
  /// It has no type, so it keeps that of the number.
  decltype(nullptr) value;
  ScalarBase() : ScalarBase(0) {}
  template <class T> ScalarBase(T number) : value(number) {}
  ScalarBase(const Tensor &one) : value(itemOf(one, 0)) {
    if (one.numel() != 1)
      throw 0;
  }
  template <class T> T to() const { return static_cast<T>(value); }
  int dtype() const { return typeOf(value); }
  template <class T> static int typeOf(T) { return dataTypeOf<T>(); }
  bool FromTensor() const { return false; }
};

template <class T> struct optional {
  T *held = nullptr;
  optional() {}
  optional(Maybe<T> given) : held(given.held) {}
  optional(const T &given) : held(new T(given)) {}
  operator bool() const { return held != nullptr; }
  bool is_initialized() const { return held != nullptr; }
  T *get_ptr() const { return held; }
  T &get() const { return *held; }
  T &operator*() const { return *held; }
};

} // namespace paddle
} // namespace model
