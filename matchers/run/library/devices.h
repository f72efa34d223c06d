// The contexts of devices, and the helpers of Paddle's that fill tensors.
#pragma once
#include "tensors.h"

namespace model::paddle {

struct DeviceContext {
  Place GetPlace() const { return {}; }
  Foreign eigen_device() const { return {}; }
  Foreign GetGenerator() const { return {}; }
  Foreign GetHostGenerator() const { return {}; }
  void Wait() const {}
  void *Alloc(DenseTensor *tensor, int type, size_t leastBytes = 0,
              bool = false) const {
    if (tensor == nullptr)
      throw 0;
    return tensor->reserve(type == 0 ? tensor->dtype() : type, leastBytes);
  }
  template <class T>
  T *Alloc(DenseTensor *tensor, size_t leastBytes = 0, bool = false) const {
    return static_cast<T *>(Alloc(tensor, dataTypeOf<T>(), leastBytes));
  }
  void *HostAlloc(DenseTensor *tensor, int type, size_t leastBytes = 0) const {
    return Alloc(tensor, type, leastBytes);
  }
  template <class T>
  T *HostAlloc(DenseTensor *tensor, size_t leastBytes = 0) const {
    return Alloc<T>(tensor, leastBytes);
  }
};
struct CPUContext : DeviceContext {};
struct XPUContext : DeviceContext {
  Foreign x_context() const { return {}; }
  Foreign stream() const { return {}; }
};
/// Its limits are those of an A100.
struct GPUContext : DeviceContext {
  Foreign stream() const { return {}; }
  Foreign cudnn_handle() const { return {}; }
  int GetComputeCapability() const { return 80; }
  int GetSMCount() const { return 108; }
  int GetMaxThreadsPerBlock() const { return 1024; }
  int GetMaxPhysicalThreadCount() const { return 108 * 2048; }
  std::vector<int> GetCUDAMaxGridDimSize() const {
    std::vector<int> sizes(size_t(3), 65535);
    sizes[0] = 2147483647;
    return sizes;
  }
};

template <class To, class From, class... Stream>
void Copy(Place, To *to, Place, From *from, size_t bytes, Stream...) {
  copyBytes(to, from, bytes);
}
template <class Context>
void Copy(const Context &context, const DenseTensor &from, Place, bool,
          DenseTensor *to) {
  void *source = from.data();
  if (&from == to)
    return;
  to->Resize(from.dims());
  copyBytes(context.Alloc(to, from.dtype()), source,
            from.numel() * SizeOf(from.dtype()));
}

// How a custom operator makes its outputs.
inline DenseTensor empty(const std::vector<long> &shape, int type = 10,
                         Place = {}) {
  DenseTensor made(type == 0 ? 10 : type);
  made.Resize(make_ddim(shape)).reserve(made.dtype());
  return made;
}
template <class T>
DenseTensor full(const std::vector<long> &shape, T, int type = 10, Place = {}) {
  return empty(shape, type);
}
inline DenseTensor zeros(const std::vector<long> &shape, int type = 10,
                         Place = {}) {
  return empty(shape, type);
}
inline DenseTensor empty_like(const DenseTensor &other, int type = 0,
                              Place = {}) {
  return empty(other.shape(), type == 0 ? other.dtype() : type);
}

/// These two launch a functor on the GPU for each element.
template <class T, class Functor, int Outputs = 1, class In, class Out,
          class... Axis>
void ElementwiseKernel(const GPUContext &context, const In &, Out *outputs,
                       Functor, Axis...) {
  for (DenseTensor *each : *outputs)
    if (each)
      forget(context.Alloc(each, each->dtype()));
}
template <class... Types, class In, class Out, class... Rest>
void BroadcastKernel(const GPUContext &context, const In &inputs, Out *outputs,
                     Rest...) {
  ElementwiseKernel<int>(context, inputs, outputs, 0);
}

template <class... Parts> Foreign Sprintf(const Parts &...) { return {}; }

/// Paddle's goes through Eigen, which would leave the contents unknown.
template <class Context, class T> struct SetConstant {
  void operator()(const Context &, DenseTensor *tensor, T item) {
    T *items = tensor->template data<T>();
    for (long i = 0, count = tensor->numel(); i < count; ++i)
      items[i] = item;
  }
};

inline void set_constant(const DeviceContext &context, DenseTensor *tensor,
                         float item) {
  const auto fill = [&](auto kind) {
    if (tensor->dtype() == dataTypeOf<decltype(kind)>())
      SetConstant<DeviceContext, decltype(kind)>()(context, tensor, item);
  };
  fill(float()), fill(double()), fill(int()), fill(long()), fill(bool());
}

template <class T>
void TensorFromVector(const std::vector<T> &items, const DeviceContext &context,
                      DenseTensor *to) {
  to->Resize({items.size()});
  copyBytes(context.Alloc<T>(to), items.data(), items.size() * sizeof(T));
}
template <class T>
void TensorToVector(const DenseTensor &from, std::vector<T> *to) {
  to->resize(from.numel());
  copyBytes(to->data(), from.data<T>(), from.numel() * sizeof(T));
}
template <class T>
void TensorToVector(const DenseTensor &from, const DeviceContext &,
                    std::vector<T> *to) {
  TensorToVector(from, to);
}

// Memory for a kernel's own use.
template <class... Parts> Foreign Alloc(Parts...) { return {}; }
template <class... Parts> Foreign AllocShared(Parts...) { return {}; }

struct dim3 {
  unsigned x, y, z;
  dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
};

} // namespace model::paddle
