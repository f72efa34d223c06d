// RUN: %fix-and-run --era 2024 --checks paddle-unchecked-status --unsafe --fires-more --define PADDLE_WITH_CUDA > %t.out
// RUN: %findings < %t.out
// RUN: %fixed < %t.out
#include "paddle/phi/core/kernel_support.h"
#include "trial.h"
using namespace phi;
#include "fake_cuda.h"

cudaError_t cudaMemset(int code) { return ++effects, cudaWork(code); }
cudaError_t cudaGetLastError() { return cudaSuccess; }
cudaError_t cudaFree(int code) { return cudaWork(code); }
void cudaFreeAll() {}

void Discards(int code) {
  PADDLE_ENFORCE_GPU_SUCCESS(cudaMemset(0));
  // CHECK: PADDLE_ENFORCE_GPU_SUCCESS(cudaMemset(code));
  cudaMemset(code);
  // FOUND: warning: the status of 'cudaMemset' is discarded
  (void)cudaMemset(1);
  cudaFreeAll();
}

// The author knows that it may fail.
void Clears(int code) {
  cudaMemset(code);
  cudaGetLastError();
}

cudaError_t cudaMalloc(void** buffer, int code) { return cudaWork(code); }
struct Pool {
  void* buffer = nullptr;
  bool Probe(int code) {
    void* own = nullptr;
    cudaMalloc(&own, code);
    cudaMalloc(&this->buffer, code);
    ++effects;
    if (!buffer) return false;
    return own != nullptr;
  }
};

void Overwrites(int code) {
  cudaError_t status = cudaMemset(code);
  // FOUND: warning: the status of 'cudaMemset' is overwritten before anything reads it
  status = cudaMemset(0);
  PADDLE_ENFORCE_GPU_SUCCESS(status);
}

namespace dynload {
cudaError_t cusolverDnCreate(int code) { return cudaWork(code); }
}
#define hipLaunchKernelGGL(kernel) ++effects

void Branches(int code) {
  cudaError_t status = dynload::cusolverDnCreate(code);
  // FOUND: warning: the status of 'cusolverDnCreate' is stored, but nothing reads it
  if (code > 1) {
    status = cudaMemset(0);
    PADDLE_ENFORCE_GPU_SUCCESS(status);
  }
  hipLaunchKernelGGL(Fill);
  cudaMemset(code);
  PADDLE_ENFORCE_GPU_SUCCESS(cudaGetLastError());
  cudaFree(code);
  // FOUND: warning: the status of 'cudaFree' is discarded
  // FOUND-NEXT: note: no fix: it releases a resource
}

void Shadowed(int code) {
  cudaError_t status = cudaSuccess;
  if (code > 1) {
    cudaError_t status = cudaMemset(0);
    PADDLE_ENFORCE_GPU_SUCCESS(status);
  }
  status = cudaMemset(code);
  PADDLE_ENFORCE_GPU_SUCCESS(status);
}

namespace cub {
struct DeviceScan {
  static cudaError_t Sum(int code) { return cudaWork(code); }
};
}
#define GPU(name) cuda##name

void OtherSpellings(int code) {
  GPU(GetLastError)();
  // CHECK: PADDLE_ENFORCE_GPU_SUCCESS(cub::DeviceScan::Sum(code));
  cub::DeviceScan::Sum(code);
  // FOUND: warning: the status of 'Sum' is discarded
  // CHECK: PADDLE_ENFORCE_GPU_SUCCESS(GPU(Memset)(code));
  GPU(Memset)(code);
  // FOUND: warning: the status of 'GPU(Memset)' is discarded
#ifdef PADDLE_WITH_XPU
  xpu::plugin::fast_add(ctx.x_context(), code);
  // FOUND: warning: the status of 'fast_add' is discarded
  int r = functor(ctx.x_context(), code);
  // FOUND: warning: the status of 'functor' is stored, but nothing reads it
  functor(ctx.x_context(), code);
#endif
}

struct Buffer {
  ~Buffer() { cudaMemset(1); }
  // FOUND: warning: the status of 'cudaMemset' is discarded
  // FOUND-NEXT: note: no fix: an exception must not leave a destructor
  void Clear() noexcept { cudaMemset(1); }
  // FOUND: warning: the status of 'cudaMemset' is discarded
  // FOUND-NEXT: note: no fix: the function is noexcept
};

cudaError_t cudaMalloc(void** memory) { return cudaWork(1); }
void MayFail() {
  void* memory = nullptr;
  cudaMalloc(&memory);
  if (memory != nullptr) ++effects;
}

void Save() { cudaMemset(1); }
// FOUND: warning: the status of 'cudaMemset' is discarded
// FOUND-NEXT: note: no fix: a destructor or other code that must not throw calls this function
struct Cache {
  ~Cache() { Flush(); }
  void Flush() { Save(); }
};
void FreeImpl() { cudaMemset(1); }
// FOUND: warning: the status of 'cudaMemset' is discarded
// FOUND-NEXT: note: no fix: it releases a resource

#include "plugin.h"
static void Upload(int code) { cudaMemset(code); }
// FOUND: warning: the status of 'cudaMemset' is discarded
// FOUND-NEXT: note: no fix: a destructor or other code that must not throw calls this function
Plugin::Plugin(int code) : code_(code) {
  Upload(code);
  cudaMemset(code);
  // FOUND: warning: the status of 'cudaMemset' is discarded
  // FOUND-NEXT: note: no fix: a destructor or other code that must not throw calls this function
}
int Plugin::Outputs() const noexcept { return 1; }
// CHECK: Loader::Loader(int code) { PADDLE_ENFORCE_GPU_SUCCESS(cudaMemset(code)); }
Loader::Loader(int code) { cudaMemset(code); }
// FOUND: warning: the status of 'cudaMemset' is discarded

int main() {
  // CHECK: Discards(0): passed, effects 3
  TRY(Discards(0));
  // CHECK: Discards(1): fired, effects 2 {{.*}}
  TRY(Discards(1));
  // CHECK: Overwrites(0): passed, effects 2
  TRY(Overwrites(0));
  // CHECK: Overwrites(1): fired, effects 1 {{.*}}
  TRY(Overwrites(1));
  // CHECK: Buffer().Clear(): passed, effects 2
  TRY(Buffer().Clear());
  // CHECK: OtherSpellings(1): fired, effects 0 {{.*}}
  TRY(OtherSpellings(1));
  // CHECK: Cache{}: passed, effects 1
  TRY(Cache{});
  // CHECK: Plugin(1).Clone(): passed, effects 4
  TRY(Plugin(1).Clone());
}
