// What BLAS needs of its matrices. The model computes nothing with them.
#pragma once
#include "intrinsics.h"

namespace model::std {

/// The last item of a matrix whose rows are `step` apart.
template <class T> void reach(T *items, long rows, long columns, long step) {
  if (isKnown(items) && isKnown(rows * columns * step) && step >= columns)
    const T last = items[(rows - 1) * step + columns - 1];
}

template <class T>
void cblas_sgemm(int, int turnsA, int turnsB, int m, int n, int k, T, T *a,
                 int stepA, T *b, int stepB, T, T *c, int stepC) {
  constexpr int asItIs = 111;
  if (isKnown(m + n + k + turnsA + turnsB) && m > 0 && n > 0 && k > 0) {
    reach(a, turnsA == asItIs ? m : k, turnsA == asItIs ? k : m, stepA);
    reach(b, turnsB == asItIs ? k : n, turnsB == asItIs ? n : k, stepB);
    reach(c, m, n, stepC);
  }
  forget(c);
}
template <class... Parts> void cblas_dgemm(Parts... parts) {
  cblas_sgemm(parts...);
}

template <class T>
void cblas_scopy(int n, T *from, int fromStep, T *to, int toStep) {
  if (isKnown(n) && n > 0) {
    reach(from, n, 1, fromStep);
    reach(to, n, 1, toStep);
  }
  forget(to);
}
template <class... Parts> void cblas_dcopy(Parts... parts) {
  cblas_scopy(parts...);
}

template <class T, class... Parts> void cblas_saxpy(int n, T, Parts... parts) {
  cblas_scopy(n, parts...);
}
template <class... Parts> void cblas_daxpy(Parts... parts) {
  cblas_saxpy(parts...);
}

} // namespace model::std
