// Paddle's tensors.
#pragma once
#include "shapes.h"

namespace model {
namespace paddle {

struct float16 : Foreign {};
struct bfloat16 : Foreign {};
template <class T> struct complex : Foreign {};

/// A tensor stays on the device of its kernel, wherever it is copied to.
struct Place {
  int type = device();

  template <class... Parts> Place(Parts...) {}
  int GetType() const { return type; }
  int GetDeviceId() const { return 0; }
  bool operator==(const Place &other) const { return type == other.type; }
};
struct CPUPlace : Place {
  CPUPlace() { type = 1; }
};
using GPUPlace = Place;
using XPUPlace = Place;
inline bool is_cpu_place(Place) { return device() == 1; }
inline bool is_gpu_place(Place) { return device() == 2; }
inline bool is_xpu_place(Place) { return device() == 4; }

inline long SizeOf(int type) { return typeBytes(type); }

template <class T> struct CppTypeToDataType {
  static int Type() { return dataTypeOf<T>(); }
};

struct DenseTensorMeta {
  int dtype = 0;
  DDim dims;
  int layout = 2;
  size_t offset = 0;
  /// Not set while they are the usual ones.
  DDim strides;

  DenseTensorMeta() {}
  DenseTensorMeta(int type, const DDim &shape, int order = 2, size_t start = 0)
      : dtype(type), dims(shape), layout(order), offset(start) {}
  DenseTensorMeta(int type, const DDim &shape, const DDim &steps)
      : dtype(type), dims(shape), strides(steps) {}
  static DDim calc_strides(const DDim &shape) {
    return product(shape) <= 0 ? shape : stride(shape);
  }
  bool is_contiguous() const {
    return strides.length() == -1 || strides == calc_strides(dims);
  }
  bool valid() const { return dtype != 0 && layout != 0 && product(dims) >= 0; }
};

struct DenseTensor {
  DenseTensorMeta own;
  void *memory = nullptr;

  DenseTensor(int type = 10) { own.dtype = type; }
  DenseTensor(void *holder, const DenseTensorMeta &meta)
      : own(meta), memory(holder) {}

  const DDim &dims() const { return own.dims; }
  long numel() const { return product(own.dims); }
  int dtype() const { return own.dtype; }
  int type() const { return own.dtype; }
  int layout() const { return own.layout; }
  size_t offset() const { return own.offset; }
  // A custom operator's tensor has these too. It may be on any device.
  std::vector<long> shape() const { return vectorize(own.dims); }
  long size() const { return numel(); }
  bool defined() const { return true; }
  bool is_initialized() const { return initialized(); }
  bool is_contiguous() const { return own.is_contiguous(); }
  Foreign is_cpu() const { return {}; }
  Foreign is_gpu() const { return {}; }
  Foreign is_xpu() const { return {}; }
  Foreign stream() const { return {}; }
  DenseTensor copy_to(Place, bool) const { return *this; }
  DDim strides() const { return meta().strides; }
  std::vector<std::vector<size_t>> lod() const { return {}; }
  bool valid() const { return own.valid(); }
  bool IsInitialized() const { return memory != nullptr; }
  bool initialized() const { return memory != nullptr && bytesAt(memory) != 0; }
  bool IsSharedWith(const DenseTensor &other) const {
    return memory && memory == other.memory;
  }
  bool IsSharedBufferWith(const DenseTensor &other) const {
    return IsSharedWith(other);
  }
  void *Holder() const { return memory; }
  size_t memory_size() const {
    return memory ? bytesAt(memory) - own.offset : 0;
  }
  Place place() const {
    if (memory == nullptr)
      throw 0;
    return {};
  }
  DenseTensorMeta meta() const {
    DenseTensorMeta all = own;
    if (all.strides.length() == -1)
      all.strides = all.calc_strides(all.dims);
    return all;
  }

  void set_type(int type) { own.dtype = type; }
  void set_layout(int order) { own.layout = order; }
  void set_offset(size_t start) { own.offset = start; }
  void set_strides(const DDim &steps) { own.strides = steps; }
  template <class T> void set_lod(const T &) {}
  template <class T> void ResetLoD(const T &) {}
  size_t NumLevels() const { return 0; }
  void set_meta(const DenseTensorMeta &meta) {
    if (!meta.valid())
      throw 0;
    own = meta;
  }
  DenseTensor &Resize(const DDim &shape) {
    own.dims = shape;
    unsetSize(own.strides);
    return *this;
  }
  void ResizeAndAllocate(const DDim &shape) {
    Resize(shape);
    if (memory)
      reserve(own.dtype);
  }
  void ResetHolder(void *holder) { memory = holder; }
  void clear() { memory = nullptr; }
  void ShareInplaceVersionCounterWith(const DenseTensor &) {}
  void ShareBufferWith(const DenseTensor &other, bool onlyMemory = false) {
    memory = other.memory;
    if (!onlyMemory) {
      own.offset = other.own.offset;
      own.dtype = other.own.dtype;
    }
  }
  DenseTensor &ShareDataWith(const DenseTensor &other) {
    other.check_memory_size();
    return *this = other;
  }

  void check_memory_size() const {
    if (memory == nullptr)
      throw 0;
    if (own.is_contiguous() &&
        size_t(numel() * typeBytes(own.dtype)) > memory_size())
      throw 0;
  }
  void *first() const {
    if (isKnown(bytesAt(memory)) && bytesAt(memory) == 0)
      return nullptr;
    return own.offset == 0
               ? memory
               : advanced(memory, long(own.offset) / typeBytes(own.dtype));
  }
  void *data() const {
    check_memory_size();
    return first();
  }
  template <class T> T *data() const {
    if (own.dtype != dataTypeOf<T>())
      throw 0;
    return static_cast<T *>(data());
  }
  /// Memory that is large enough is kept.
  void *reserve(int type, size_t leastBytes = 0) {
    const bool keepsType = type == own.dtype;
    own.dtype = type;
    if (!own.valid())
      throw 0;
    const long count = leastBytes != 0 ? leastBytes / typeBytes(type) : numel();
    if (count < numel())
      throw 0;
    if (memory == nullptr || !keepsType ||
        long(memory_size()) < count * typeBytes(type)) {
      memory = allocate(type, count);
      own.offset = 0;
    }
    return first();
  }
  template <class T> T *mutable_data(const Place &) {
    return static_cast<T *>(reserve(dataTypeOf<T>()));
  }
  template <class T> T *mutable_data(const DDim &shape, const Place &where) {
    return Resize(shape).template mutable_data<T>(where);
  }

  DenseTensor Slice(long from, long to) const {
    check_memory_size();
    const long rows = own.dims[0];
    if (from < 0 || to > rows || from >= to)
      throw 0;
    DenseTensor part = *this;
    part.own.dims[0] = to - from;
    unsetSize(part.own.strides);
    part.own.offset += from * (numel() / rows) * typeBytes(own.dtype);
    return part;
  }
  std::vector<DenseTensor> Split(long rows, long axis) const {
    std::vector<DenseTensor> parts;
    const long all = own.dims[axis];
    do {
      const long from = parts.size() * rows;
      parts.push_back(Slice(from, from + rows < all ? from + rows : all));
    } while (long(parts.size()) * rows < all);
    return parts;
  }
};
using Tensor = DenseTensor;
using TensorBase = DenseTensor;

struct MetaTensor {
  DenseTensor *held = nullptr;

  MetaTensor() {}
  MetaTensor(DenseTensor *tensor, bool = false) : held(tensor) {}
  MetaTensor(DenseTensor &tensor, bool = false) : held(&tensor) {}
  MetaTensor(Maybe<DenseTensor> given) : held(given.held) {}

  DenseTensorMeta &own() const {
    if (held == nullptr)
      throw 0;
    return held->own;
  }
  operator bool() const { return held != nullptr; }
  bool initialized() const { return held != nullptr; }
  bool operator==(void *) const { return held == nullptr; }
  bool is_same_tensor(const MetaTensor &other) const {
    return held && held == other.held;
  }
  bool is_dense() const { return true; }
  bool is_selected_rows() const { return false; }
  bool is_tensor_array() const { return false; }
  bool is_dist() const { return false; }

  DDim dims() const { return own().dims; }
  DDim strides() const { return own().calc_strides(own().dims); }
  long numel() const { return product(own().dims); }
  int dtype() const { return own().dtype; }
  int layout() const { return own().layout; }
  void set_dims(const DDim &shape) {
    judgeExtents(shape);
    own().dims = shape;
  }
  void set_strides(const DDim &steps) { own().strides = steps; }
  void set_dtype(int type) { own().dtype = type; }
  void set_layout(int order) { own().layout = order; }
  void share_dims(const MetaTensor &other) { own().dims = other.own().dims; }
  void share_strides(const MetaTensor &other) {
    own().strides = other.own().strides;
  }
  void share_lod(const MetaTensor &other) { own(), other.own(); }
  void share_meta(const MetaTensor &other) {
    share_dims(other);
    set_dtype(other.dtype());
    set_layout(other.layout());
  }
};

} // namespace paddle
} // namespace model
