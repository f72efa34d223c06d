// The base of the classes that are declared from .proto files.
#pragma once
#include <cstdint>
#include <string>

namespace google {
namespace protobuf {

class Message {
public:
  bool IsInitialized() const;
  bool ParseFromString(const std::string &);
  bool ParseFromArray(const void *, int);
  bool SerializeToString(std::string *) const;
  std::string SerializeAsString() const;
  std::string DebugString() const;
};

template <typename T> class RepeatedField {
public:
  int size() const;
  const T *begin() const;
  const T *end() const;
  const T &Get(int) const;
  const T &operator[](int) const;
};
template <typename T> using RepeatedPtrField = RepeatedField<T>;

} // namespace protobuf
} // namespace google
