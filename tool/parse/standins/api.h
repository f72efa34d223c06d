// Paddle 3, as a custom operator or a device plug-in sees it. A fix is written
// for these types, so each has only the results and printers of the real one.
#pragma once
#define PADDLE_TIDY_STANDS_IN
#include <cstdint>
#include <memory>
#include <ostream>
#include <string>
#include <vector>

struct CUstream_st;

namespace common {

class DDim {
public:
  DDim();
  DDim(std::initializer_list<int64_t>);
  int size() const;
  int64_t &operator[](int);
  int64_t operator[](int) const;
  int64_t &at(int);
  int64_t at(int) const;
  bool operator==(const DDim &) const;
  bool operator!=(const DDim &) const;
};
std::ostream &operator<<(std::ostream &, const DDim &);
DDim make_ddim(const std::vector<int64_t> &);
DDim make_ddim(const std::vector<int> &);
DDim make_ddim(std::initializer_list<int64_t>);
DDim slice_ddim(const DDim &, int, int);
DDim flatten_to_2d(const DDim &, int);
int64_t product(const DDim &);
template <typename T = int64_t> std::vector<T> vectorize(const DDim &);

enum class DataLayout {
  UNDEFINED,
  ANY,
  NHWC,
  NCHW,
  NCDHW,
  NDHWC,
  ONEDNN,
  STRIDED,
  ALL_LAYOUT,
  kAnyLayout,
  kNHWC,
  kNCHW,
  kNCDHW,
  kNDHWC
};
std::ostream &operator<<(std::ostream &, DataLayout);
DataLayout StringToDataLayout(const std::string &);

class ErrorSummary {};
template <typename... Parts> void Use(const Parts &...);

namespace errors {
#define STAND_IN(Type) template <typename... Parts> ErrorSummary Type(Parts...);
STAND_IN(InvalidArgument)
STAND_IN(NotFound)
STAND_IN(OutOfRange)
STAND_IN(AlreadyExists)
STAND_IN(ResourceExhausted)
STAND_IN(PreconditionNotMet)
STAND_IN(PermissionDenied)
STAND_IN(ExecutionTimeout)
STAND_IN(Unimplemented)
STAND_IN(Unavailable)
STAND_IN(Fatal)
STAND_IN(External)
STAND_IN(InvalidType)
#undef STAND_IN
} // namespace errors
} // namespace common

namespace phi {

namespace errors = ::common::errors;
using common::DataLayout, common::DDim, common::flatten_to_2d,
    common::make_ddim, common::product, common::slice_ddim, common::vectorize;

namespace dtype {
struct float16 {
  float16() = default;
  template <typename T> explicit float16(T);
};
struct bfloat16 {
  bfloat16() = default;
  template <typename T> explicit bfloat16(T);
};
#define STAND_IN(Type)                                                         \
  bool operator==(const Type &, const Type &);                                 \
  bool operator!=(const Type &, const Type &);                                 \
  bool operator<(const Type &, const Type &);                                  \
  bool operator<=(const Type &, const Type &);                                 \
  bool operator>(const Type &, const Type &);                                  \
  bool operator>=(const Type &, const Type &);                                 \
  std::ostream &operator<<(std::ostream &, const Type &);
STAND_IN(float16)
STAND_IN(bfloat16)
#undef STAND_IN
struct float8_e4m3fn {};
struct float8_e5m2 {};
template <typename T> struct complex {};
} // namespace dtype
using dtype::bfloat16, dtype::float16, dtype::float8_e4m3fn, dtype::float8_e5m2;

enum class DataType {
  UNDEFINED,
  BOOL,
  UINT8,
  INT8,
  UINT16,
  INT16,
  UINT32,
  INT32,
  UINT64,
  INT64,
  FLOAT32,
  FLOAT64,
  COMPLEX64,
  COMPLEX128,
  PSTRING,
  FLOAT16,
  BFLOAT16,
  FLOAT8_E4M3FN,
  FLOAT8_E5M2
};
std::ostream &operator<<(std::ostream &, DataType);
std::string DataTypeToString(const DataType &);
size_t SizeOf(DataType);
template <typename T> struct CppTypeToDataType {
  static constexpr DataType Type();
};

enum class AllocationType : int8_t {
  UNDEFINED,
  CPU,
  GPU,
  GPUPINNED,
  XPU,
  XPUPINNED,
  IPU,
  CUSTOM
};
class Place {
public:
  Place();
  AllocationType GetType() const;
  int8_t GetDeviceId() const;
  std::string GetDeviceType() const;
  bool operator==(const Place &) const;
  bool operator!=(const Place &) const;
};
std::ostream &operator<<(std::ostream &, const Place &);
struct CPUPlace : Place {};
struct GPUPinnedPlace : Place {};
struct GPUPlace : Place {
  explicit GPUPlace(int = 0);
};
struct XPUPlace : Place {
  explicit XPUPlace(int = 0);
};
struct CustomPlace : Place {
  explicit CustomPlace(const std::string &, int = 0);
};

class DeviceContext {
public:
  const Place &GetPlace() const;
};
class CPUContext : public DeviceContext {};
class GPUContext : public DeviceContext {};
class XPUContext : public DeviceContext {};
class CustomContext : public DeviceContext {};

class TensorBase {
public:
  int64_t numel() const;
  const DDim &dims() const;
  DataType dtype() const;
  DataLayout layout() const;
  const Place &place() const;
  bool initialized() const;
};
class DenseTensor : public TensorBase {
public:
  const DDim &strides() const;
  DataType type() const;
  DenseTensor &Resize(const DDim &);
  template <typename T> const T *data() const;
  template <typename T> T *data();
  const void *data() const;
  void *data();
};
class MetaTensor {
public:
  int64_t numel() const;
  DDim dims() const;
  DataType dtype() const;
  DataLayout layout() const;
};

} // namespace phi

namespace paddle {

using phi::bfloat16, phi::float16, phi::CPUPlace, phi::CustomPlace,
    phi::DataLayout, phi::DataType, phi::GPUPinnedPlace, phi::GPUPlace,
    phi::Place, phi::XPUPlace;

template <typename T> class optional {
public:
  optional();
  optional(const T &);
  const T &get() const;
  T &get();
  const T *get_ptr() const;
  T *get_ptr();
  const T &operator*() const;
  T &operator*();
  const T *operator->() const;
  T *operator->();
  bool is_initialized() const;
  explicit operator bool() const;
};

class Tensor {
public:
  int64_t numel() const;
  int64_t size() const;
  const phi::DDim &dims() const;
  const phi::DDim &strides() const;
  std::vector<int64_t> shape() const;
  DataType dtype() const;
  DataType type() const;
  DataLayout layout() const;
  const Place &place() const;
  const std::string &name() const;
  bool defined() const;
  bool initialized() const;
  bool is_initialized() const;
  bool is_contiguous() const;
  bool is_dense_tensor() const;
  bool is_cpu() const;
  bool is_gpu() const;
  bool is_xpu() const;
  ::CUstream_st *stream() const;
  bool is_custom_device() const;
  template <typename T> const T *data() const;
  template <typename T> T *data();
  const void *data() const;
  void *data();
  Tensor copy_to(const Place &, bool) const;
  Tensor cast(DataType) const;
  Tensor slice(int64_t, int64_t) const;
  const std::shared_ptr<phi::TensorBase> &impl() const;
};

namespace experimental {
class IntArrayBase {
public:
  IntArrayBase(const std::vector<int64_t> &);
  IntArrayBase(const std::vector<int> &);
  template <typename... Sizes> IntArrayBase(Sizes...);
  size_t size() const;
  const std::vector<int64_t> &GetData() const;
};
class ScalarBase {
public:
  template <typename T> ScalarBase(T);
  template <typename T> T to() const;
  DataType dtype() const;
};
using IntArray = IntArrayBase;
using Scalar = ScalarBase;
using phi::DataType;
Tensor empty(const IntArray &, DataType = {}, const Place & = {});
Tensor zeros(const IntArray &, DataType = {}, const Place & = {});
Tensor ones(const IntArray &, DataType = {}, const Place & = {});
Tensor full(const IntArray &, const Scalar &, DataType = {},
            const Place & = {});
Tensor empty_like(const Tensor &, DataType = {}, const Place & = {});
} // namespace experimental
using experimental::empty, experimental::empty_like, experimental::full,
    experimental::IntArray, experimental::ones, experimental::Scalar,
    experimental::zeros;

} // namespace paddle

namespace phi {
using paddle::IntArray, paddle::Scalar;
} // namespace phi

// Each part is a statement of its own, so that an error in one spares the rest.
#define PD_CHECK(Condition, ...)                                               \
  do {                                                                         \
    static_cast<void>(Condition);                                              \
    ::common::Use(__VA_ARGS__);                                                \
  } while (0)
#define PD_THROW(...)                                                          \
  do {                                                                         \
    ::common::Use(__VA_ARGS__);                                                \
    throw 0;                                                                   \
  } while (0)
#define PADDLE_ENFORCE(Condition, ...) PD_CHECK(Condition, __VA_ARGS__)
#define PADDLE_ENFORCE_NOT_NULL(Pointer, ...) PD_CHECK(Pointer, __VA_ARGS__)
#define PADDLE_THROW(...) PD_THROW(__VA_ARGS__)
#define PADDLE_ENFORCE_EQ(Left, Right, ...)                                    \
  do {                                                                         \
    static_cast<void>(Left);                                                   \
    PD_CHECK(Right, __VA_ARGS__);                                              \
  } while (0)
#define PADDLE_ENFORCE_NE PADDLE_ENFORCE_EQ
#define PADDLE_ENFORCE_GT PADDLE_ENFORCE_EQ
#define PADDLE_ENFORCE_GE PADDLE_ENFORCE_EQ
#define PADDLE_ENFORCE_LT PADDLE_ENFORCE_EQ
#define PADDLE_ENFORCE_LE PADDLE_ENFORCE_EQ

// The body runs for several types, so data_t is none in particular.
#define PD_DISPATCH_FLOATING_TYPES(Type, Name, ...)                            \
  [&]<typename data_t>(data_t *) {                                             \
    static_cast<void>(Type);                                                   \
    (__VA_ARGS__)();                                                           \
  }
#define PD_DISPATCH_FLOATING_AND_HALF_TYPES PD_DISPATCH_FLOATING_TYPES
#define PD_DISPATCH_INTEGRAL_TYPES PD_DISPATCH_FLOATING_TYPES
#define PD_DISPATCH_COMPLEX_TYPES PD_DISPATCH_FLOATING_TYPES
#define PD_DISPATCH_FLOATING_AND_INTEGRAL_TYPES PD_DISPATCH_FLOATING_TYPES
#define PD_DISPATCH_FLOATING_AND_COMPLEX_TYPES PD_DISPATCH_FLOATING_TYPES
#define PD_DISPATCH_FLOATING_AND_INTEGRAL_AND_COMPLEX_TYPES                    \
  PD_DISPATCH_FLOATING_TYPES
#define UNUSED
#define PADDLE_API
#ifdef __CUDA__
#define HOSTDEVICE __host__ __device__
#else
#define HOSTDEVICE
#endif
