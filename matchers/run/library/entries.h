// How an entry makes its arguments, and reads its results.
#pragma once
#include "tensors.h"

namespace model {
inline paddle::DenseTensor makeTensor(paddle::DDim shape, int type,
                                      void *memory) {
  return {memory, {type, shape}};
}
inline paddle::DenseTensor makeOutput() { return paddle::DenseTensor(); }
inline paddle::MetaTensor *metaOf(paddle::DenseTensor *tensor) {
  return tensor ? new paddle::MetaTensor(tensor) : nullptr;
}
inline void reshape(paddle::DenseTensor *tensor, paddle::DDim shape) {
  tensor->Resize(shape);
}
/// An output as its gradient finds it. With no kernel, it has no memory yet.
inline void settle(paddle::DenseTensor *output) {
  if (output->own.valid() && output->memory == nullptr)
    output->reserve(output->dtype());
}
inline paddle::DenseTensor gradientOf(paddle::DenseTensor *output) {
  paddle::DenseTensor made(output->dtype());
  // Python cannot make the ones that `backward` starts from in such a shape.
  if (output->own.valid() && paddle::contain_unknown_dim(output->dims()))
    throw 0;
  if (output->own.valid())
    made.Resize(output->dims()).reserve(output->dtype());
  return made;
}
inline bool isMade(paddle::DenseTensor *output) {
  return output->initialized();
}
inline bool isHeld(paddle::DenseTensor *output) {
  return output->IsInitialized();
}
inline int typeAt(paddle::DenseTensor *tensor) { return tensor->own.dtype; }
inline paddle::DDim shapeOf(paddle::DenseTensor *tensor) {
  return tensor->own.dims;
}
template <class T> T make() { return T(); }
template <class T> Maybe<T> maybe(T *held) { return {held}; }

} // namespace model
