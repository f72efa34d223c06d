// Lets Clang compile CUDA's device pass without a toolkit.
#pragma once
#define __CUDACC__ 1
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
struct dim3 {
  __host__ __device__ dim3(unsigned x = 1) : x(x) {}
  unsigned x;
};
extern const __device__ dim3 threadIdx, blockIdx;
extern "C" {
int cudaConfigureCall(dim3, dim3, unsigned long = 0, void* = 0);
unsigned __cudaPushCallConfiguration(dim3, dim3, unsigned long = 0, void* = 0);
__device__ int printf(const char*, ...);
__device__ void* malloc(unsigned long);
__device__ void free(void*);
}
