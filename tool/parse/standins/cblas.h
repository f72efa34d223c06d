// The enums that Paddle's wrappers of BLAS name.
#pragma once

enum CBLAS_LAYOUT { CblasRowMajor = 101, CblasColMajor };
typedef CBLAS_LAYOUT CBLAS_ORDER;
enum CBLAS_TRANSPOSE { CblasNoTrans = 111, CblasTrans, CblasConjTrans };
enum CBLAS_UPLO { CblasUpper = 121, CblasLower };
enum CBLAS_DIAG { CblasNonUnit = 131, CblasUnit };
enum CBLAS_SIDE { CblasLeft = 141, CblasRight };
