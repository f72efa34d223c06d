// Just enough of an operator framework to write operators against.
#pragma once
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "paddle/fluid/platform/enforce.h"

namespace paddle {
namespace framework {

class DDim {
 public:
  DDim(std::initializer_list<int64_t> extents = {}) : extents_(extents) {}
  int size() const { return static_cast<int>(extents_.size()); }
  int64_t& operator[](int axis) { return extents_[axis]; }
  int64_t operator[](int axis) const { return extents_[axis]; }
  bool operator==(const DDim& other) const { return extents_ == other.extents_; }

 private:
  std::vector<int64_t> extents_;
};

inline std::ostream& operator<<(std::ostream& out, const DDim& shape) {
  for (int i = 0; i < shape.size(); ++i) out << (i ? ", " : "") << shape[i];
  return out;
}

inline int64_t product(const DDim& shape) {
  int64_t count = 1;
  for (int i = 0; i < shape.size(); ++i) count *= shape[i];
  return count;
}

inline std::string GradVarName(const std::string& name) { return name + "@GRAD"; }

namespace proto {
enum Type { FP32, INT64 };
}

struct Tensor {
  const DDim& dims() const { return shape; }
  int64_t numel() const { return product(shape); }
  proto::Type type() const { return data_type; }
  void Resize(const DDim& next) { shape = next; }

  DDim shape;
  proto::Type data_type;
};

struct Variable {};
struct Scope {
  Variable* FindVar(const std::string&) const { return nullptr; }
};

struct InferShapeContext {
  bool HasInput(const std::string& name) const { return slots.count(name); }
  bool HasInputs(const std::string& name) const { return HasInput(name); }
  bool HasOutput(const std::string& name) const { return HasInput(name); }
  DDim GetInputDim(const std::string& name) const { return slots.at(name); }

  std::vector<std::string> Inputs(const std::string& name) const { return {name}; }

  std::map<std::string, DDim> slots;
};

struct ExecutionContext {
  template <typename T>
  const T* Input(const std::string& name) const { return &tensors.at(name); }
  template <typename T>
  T* Output(const std::string& name) const { return &tensors.at(name); }
  template <typename T>
  const T& Attr(const std::string& name) const { return attributes.at(name); }

  mutable std::map<std::string, Tensor> tensors;
  std::map<std::string, int> attributes;
};

}  // namespace framework
}  // namespace paddle

#define REGISTER_OPERATOR(type, ...) static_assert(sizeof(__VA_ARGS__) > 0, #type)
