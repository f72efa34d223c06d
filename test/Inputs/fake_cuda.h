// Statuses that behave like CUDA's: zero is success.
#pragma once
enum cudaError { cudaSuccess, cudaErrorInvalidValue };
typedef cudaError cudaError_t;
typedef enum { ncclSuccess, ncclUnhandledCudaError } ncclResult_t;
typedef enum { CUSOLVER_STATUS_SUCCESS, CUSOLVER_STATUS_FAILED } cusolverStatus_t;
inline bool IsError(cudaError_t status) { return status != cudaSuccess; }
inline bool IsError(ncclResult_t status) { return status != ncclSuccess; }
inline cudaError_t cudaWork(int code) { return cudaError_t(code); }
inline ncclResult_t ncclWork(int code) { return ncclResult_t(code); }
