// Shapes and tensors that really work. The model puts its own library in their
// place, and a compiler takes them as they are, so each can judge the other.
#pragma once
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "paddle/common/enforce.h"

#define PD_REGISTER_KERNEL(name, ...) void Register_##name()
#define REQUIRE(holds) PADDLE_ENFORCE_EQ(holds, true, phi::errors::InvalidArgument("Refused."))
// The numbers become the shape of the output.
#define GIVE(...) phi::Give(out, phi::make_ddim({__VA_ARGS__}))

namespace paddle {
template <typename T>
struct optional {
  explicit operator bool() const { return held; }
  bool is_initialized() const { return held; }
  const T& get() const { return *held; }
  const T& operator*() const { return *held; }
  const T* operator->() const { return held; }
  const T* get_ptr() const { return held; }
  const T* held = nullptr;
};

template <typename Tensor>
struct IntArrayBase {
  const std::vector<int64_t>& GetData() const { return items; }
  size_t size() const { return items.size(); }
  int64_t operator[](size_t i) const { return items[i]; }
  std::vector<int64_t> items;
};
}  // namespace paddle

namespace phi {
inline void Demand(bool holds) {
  if (!holds) throw 0;
}

// Its items are on the heap, where a sanitizer sees a read beyond the rank.
class DDim {
 public:
  DDim() : DDim(nullptr, 0) {}
  DDim(const int64_t* first, int rank) : rank_(rank), items_(new int64_t[rank]) {
    Demand(rank <= 9);
    for (int i = 0; i < rank; ++i) items_[i] = first[i];
  }
  DDim(const DDim& other) : DDim(other.items_, other.rank_) {}
  DDim& operator=(const DDim& other) { return *new (this) DDim(other.items_, other.rank_); }
  int size() const { return rank_; }
  const int64_t* Get() const { return items_; }
  int64_t& operator[](int i) { return items_[i]; }
  int64_t operator[](int i) const { return items_[i]; }
  int64_t at(int i) const { return Demand(i >= 0 && i < rank_), items_[i]; }
  bool operator==(const DDim& other) const {
    return rank_ == other.rank_ && std::equal(items_, items_ + rank_, other.items_);
  }
  bool operator!=(const DDim& other) const { return !(*this == other); }

 private:
  int rank_;
  int64_t* items_;
};

inline std::ostream& operator<<(std::ostream& out, const DDim& dims) {
  for (int i = 0; i < dims.size(); ++i) out << (i ? ", " : "") << dims[i];
  return out;
}

inline DDim make_ddim(std::initializer_list<int64_t> all) { return DDim(all.begin(), all.size()); }
inline DDim make_ddim(const std::vector<int64_t>& all) { return DDim(all.data(), all.size()); }
inline DDim make_ddim(const std::vector<int>& all) {
  return make_ddim(std::vector<int64_t>(all.begin(), all.end()));
}
template <typename T = int64_t>
std::vector<T> vectorize(const DDim& dims) {
  return std::vector<T>(dims.Get(), dims.Get() + dims.size());
}
inline int64_t product(const DDim& dims) {
  int64_t all = 1;
  for (int i = 0; i < dims.size(); ++i) all *= dims[i];
  return all;
}
// Paddle's also takes `last == first - 1`, and gives a rank of -1, which this DDim lacks.
inline DDim slice_ddim(const DDim& dims, int first, int last) {
  Demand(0 <= first && first <= last && last <= dims.size());
  return DDim(dims.Get() + first, last - first);
}
inline DDim flatten_to_2d(const DDim& dims, int cut) {
  return make_ddim({product(slice_ddim(dims, 0, cut)), product(slice_ddim(dims, cut, dims.size()))});
}

// It holds floats alone.
struct DenseTensor {
  const DDim& dims() const { return shape; }
  int64_t numel() const { return product(shape); }
  DenseTensor& Resize(const DDim& dims) { return shape = dims, *this; }
  DenseTensor& ShareDataWith(const DenseTensor& other) { return other.data<float>(), *this = other; }
  template <typename T>
  T* data() const {
    return Demand(room >= 0 && numel() <= room), items;
  }
  DDim shape;
  float* items = nullptr;
  int64_t room = -1;
};

using IntArray = paddle::IntArrayBase<DenseTensor>;

struct MetaTensor {
  explicit operator bool() const { return held; }
  DDim dims() const { return Demand(held), held->dims(); }
  int64_t numel() const { return product(dims()); }
  void set_dims(const DDim& dims) { held->Resize(dims); }
  void share_meta(const MetaTensor& other) { set_dims(other.dims()); }
  DenseTensor* held;
};

struct CPUContext {
  template <typename T>
  T* Alloc(DenseTensor* tensor) const {
    Demand(tensor->numel() >= 0);
    if (tensor->room < tensor->numel()) {
      tensor->room = tensor->numel();
      tensor->items = tensor->room == 0 ? nullptr : new float[tensor->room]();
    }
    return tensor->items;
  }
};

inline void Give(MetaTensor* out, const DDim& dims) { out->set_dims(dims); }
inline void Give(DenseTensor* out, const DDim& dims) { out->Resize(dims); }
}  // namespace phi
