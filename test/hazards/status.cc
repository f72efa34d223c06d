// Zero is success for a status, and failure for anything else.
// RUN: %fix-and-run --define PADDLE_WITH_CUDA | %fixed --check-prefixes=CHECK,OLD
// RUN: %fix-and-run --define PADDLE_WITH_CUDA --era 2024 | %fixed --check-prefixes=CHECK,NEW
// RUN: cd %t && %exits 1 paddle-tidy check src --output-format json -- -DPADDLE_WITH_CUDA | grep '"fix": "unsafe"'
// RUN: cp src/status.cc safe.cc && %exits 1 paddle-tidy fix --unsafe src -- -DPADDLE_WITH_CUDA
// RUN: %fixed --check-prefix=UNSAFE < src/status.cc
// RUN: %tidy --header-filter= --fix-notes safe.cc -- -I. -DPADDLE_WITH_CUDA && cmp safe.cc src/status.cc
#include "fake_cuda.h"
#include "trial.h"

void Statuses(int cuda, int nccl) {
  PADDLE_ENFORCE(cudaWork(cuda));
  // OLD: PADDLE_ENFORCE_CUDA_SUCCESS(cudaWork(cuda));
  // NEW: PADDLE_ENFORCE_GPU_SUCCESS(cudaWork(cuda));
  auto result = ncclWork(nccl);
  PADDLE_ENFORCE(result, "The broadcast failed.");
  // OLD: PADDLE_ENFORCE_CUDA_SUCCESS(result, "The broadcast failed.");
  // NEW: PADDLE_ENFORCE(result, "The broadcast failed.");
  PADDLE_ENFORCE(cudaWork(cuda), "Device %d failed.", nccl);
  // OLD: PADDLE_ENFORCE_CUDA_SUCCESS(cudaWork(cuda), "Device %d failed.", nccl);
  // NEW: PADDLE_ENFORCE(cudaWork(cuda), "Device %d failed.", nccl);
  // UNSAFE: PADDLE_ENFORCE_GPU_SUCCESS(result);
  // UNSAFE-NEXT: PADDLE_ENFORCE_GPU_SUCCESS(cudaWork(cuda));
}
bool cudaIsReady() { return true; }
template <typename T> bool cudnnFits(T) { return true; }
template <typename T> void Own(T value) {
  PADDLE_ENFORCE(cudnnFits(value), "Only its name is like a status.");
  // CHECK: PADDLE_ENFORCE(cudnnFits(value), {{.*}});
}
void Others(cusolverStatus_t solved) {
  PADDLE_ENFORCE(cudaIsReady(), "The device is not ready yet.");
  // CHECK: PADDLE_ENFORCE_EQ(cudaIsReady(), true, {{.*}});
  PADDLE_ENFORCE(solved, "The solver has not converged.");
  // CHECK: PADDLE_ENFORCE(solved, {{.*}});
}

int main() {
  TRY(Statuses(0, 0)); TRY(Statuses(1, 0)); TRY(Statuses(0, 1)); TRY(Own(1)); TRY(Others(CUSOLVER_STATUS_SUCCESS));
}
// CHECK: Statuses(0, 0): passed, effects 0
