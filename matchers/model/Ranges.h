#ifndef PADDLE_TIDY_MATCHERS_MODEL_RANGES_H
#define PADDLE_TIDY_MATCHERS_MODEL_RANGES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"

namespace paddle_tidy {

/// A half-open range of bytes in a file.
struct ByteRange {
  unsigned Begin = 0;
  unsigned End = 0;

  bool contains(unsigned Offset) const {
    return Begin <= Offset && Offset < End;
  }
  /// Whether it shares a byte with one of the sorted and disjoint \p Others.
  bool meets(llvm::ArrayRef<ByteRange> Others) const {
    const ByteRange *Next = llvm::partition_point(
        Others, [&](ByteRange Each) { return Each.End <= Begin; });
    return Next != Others.end() && Next->Begin < End;
  }
};

/// A half-open range of the indexes of tokens or words.
struct Span {
  unsigned Begin = 0;
  unsigned End = 0;

  bool empty() const { return Begin >= End; }
  unsigned size() const { return empty() ? 0 : End - Begin; }
  unsigned last() const { return End - 1; }
  bool contains(unsigned Index) const { return Begin <= Index && Index < End; }
};

} // namespace paddle_tidy

#endif
