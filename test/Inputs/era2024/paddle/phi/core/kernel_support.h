// Just enough of today's framework to write kernels against.
#pragma once
#include "paddle/fluid/framework/operator.h"

namespace paddle {
template <typename T>
struct optional {
  explicit operator bool() const { return value; }
  bool is_initialized() const { return value; }
  const T& get() const { return *value; }
  const T* operator->() const { return value; }
  const T* value;
};
}  // namespace paddle

namespace phi {
using paddle::framework::DDim;

enum class DataType { INT32, INT64, FLOAT32 };
inline std::ostream& operator<<(std::ostream& out, DataType type) {
  return out << (type == DataType::FLOAT32 ? "float32" : "an integer type");
}

struct DenseTensor {
  const DDim& dims() const { return shape; }
  int64_t numel() const { return product(shape); }
  DataType dtype() const { return type; }
  DDim shape;
  DataType type = DataType::INT32;
};
using MetaTensor = DenseTensor;
struct CPUContext {};
}  // namespace phi
