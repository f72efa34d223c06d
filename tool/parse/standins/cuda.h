// The names of CUDA and its libraries that Paddle's classes and kernels use.
#pragma once
#include <stddef.h>

#ifdef __CUDA__
#define __CUDACC__ 1
#define __NVCC__ 1
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#else
#define __host__
#define __device__
#define __global__
#define __shared__
#define __constant__
#endif
#define __forceinline__ inline
#define __launch_bounds__(...)
#define __align__(Bytes) __attribute__((aligned(Bytes)))
#define CUDART_CB

#define CUDA_VERSION 12000
#define CUDNN_VERSION 8900
#define NCCL_VERSION_CODE 21500

struct uint3 {
  unsigned x, y, z;
};
struct dim3 {
  __host__ __device__ dim3(unsigned = 1, unsigned = 1, unsigned = 1);
  unsigned x, y, z;
};
extern const __device__ uint3 threadIdx, blockIdx, blockDim, gridDim;
extern const __device__ int warpSize;
struct __half {
  unsigned short Bits;
};
typedef __half half;
// Without these, Paddle's own numbers and its Scalar are no valid types.
struct __nv_bfloat16 {
  unsigned short Bits;
};
struct __nv_fp8_e4m3 {
  unsigned char Bits;
};
struct __nv_fp8_e5m2 {
  unsigned char Bits;
};
struct cuFloatComplex {
  float x, y;
};
struct cuDoubleComplex {
  double x, y;
};
namespace thrust {
template <typename T> struct complex;
}

enum cudaError { cudaSuccess };
typedef cudaError cudaError_t;
enum curandStatus { CURAND_STATUS_SUCCESS };
typedef curandStatus curandStatus_t;
typedef enum { CUDNN_STATUS_SUCCESS } cudnnStatus_t;
typedef enum { CUBLAS_STATUS_SUCCESS } cublasStatus_t;
typedef enum { ncclSuccess } ncclResult_t;
typedef enum { CUSOLVER_STATUS_SUCCESS } cusolverStatus_t;
typedef enum { CUSPARSE_STATUS_SUCCESS } cusparseStatus_t;
typedef enum { CUFFT_SUCCESS } cufftResult_t;

enum cudaMemcpyKind {};
enum cublasMath_t {};
enum cudnnDataType_t {};
enum ncclDataType_t {};
struct ncclUniqueId {};

typedef struct CUstream_st *cudaStream_t;
typedef struct CUevent_st *cudaEvent_t;
typedef struct cublasContext *cublasHandle_t;
typedef struct cudnnContext *cudnnHandle_t;
typedef struct cudnnTensorStruct *cudnnTensorDescriptor_t;
typedef struct ncclComm *ncclComm_t;

extern "C" {
int cudaConfigureCall(dim3, dim3, size_t = 0, cudaStream_t = 0);
unsigned __cudaPushCallConfiguration(dim3, dim3, size_t = 0, void * = 0);
#ifdef __CUDA__
__device__ int printf(const char *, ...);
__device__ void *malloc(size_t);
__device__ void free(void *);
#endif
}
