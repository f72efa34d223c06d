#include "paddle/fluid/framework/operator.h"

namespace paddle {
namespace operators {

template <typename T>
__global__ void PickRows(
    const T* table, const int64_t* ids, int rows, int width, T* out) {
  const int64_t id = ids[blockIdx.x];
  PADDLE_ENFORCE(id < rows, "An id is beyond the end of the table.");
  out[blockIdx.x * width + threadIdx.x] = table[id * width + threadIdx.x];
}

void LaunchPickRows(const float* table,
                    const int64_t* ids,
                    int count,
                    int rows,
                    int width,
                    float* out) {
  PADDLE_ENFORCE(width <= 1024, "A row must fit into one thread block.");
  PickRows<<<count, width>>>(table, ids, rows, width, out);
}

}  // namespace operators
}  // namespace paddle
