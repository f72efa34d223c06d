// Nothing is taken on trust that a name, a jump or another build could belie.
// RUN: %fix-and-run > %t.out
// RUN: %fixed < %t.out
// RUN: cd %t && g++ -I. -DOTHER src/unseen-code.cc -o other && ./other | FileCheck %s --check-prefix=OTHER
#include <cstdlib>
#include "trial.h"

struct Opaque { bool operator<(const Opaque&) const { return false; } };
using Key = long;
std::ostream& operator<<(std::ostream&, std::vector<Opaque>::iterator) { std::abort(); }

namespace paddle {
#ifdef OTHER
using Key = Opaque;
#define MAYBE_VIRTUAL virtual
#else
#define MAYBE_VIRTUAL
#endif
enum class DataType { kA, kB };
std::ostream& operator<<(std::ostream&, DataType) { std::abort(); }
template <typename T> struct Vector { int size() { return ++effects; } };
struct Base {
  MAYBE_VIRTUAL int Width() const { return width; }
  int width = 1;
};
struct Counting : Base { int Width() const { return ++effects; } };

template <typename T>
void Names(int which, Vector<T> own, const Base& base, DataType type) {
  std::vector<Opaque> none;
  const Key key{}, same{};
  if (which == 0) PADDLE_ENFORCE_EQ(own.size(), 0, "It must be zero in this mode.");
  if (which == 1) PADDLE_ENFORCE_EQ(base.Width(), 0, "It must be zero in this mode.");
  if (which == 2) PADDLE_ENFORCE(type == DataType::kA, "It must be the first type.");
  if (which == 3) PADDLE_ENFORCE(none.begin() != none.end(), "There must be some of them.");
  if (which == 4) PADDLE_ENFORCE(key < same, "The keys must be in order.");
}

void Jumps(framework::ExecutionContext& ctx) {
  const int rank = ctx.Input<framework::Tensor>("X")->dims().size();
  for (int i = 0; i < 2; ++i)
    // CHECK: if (i) PADDLE_ENFORCE_EQ(rank, 2, {{.*}} is %d.", rank));
    if (i) PADDLE_ENFORCE_EQ(rank, 2, "It must be a matrix in this mode.");
    else ctx.tensors.clear();
}

void JumpsBack(framework::ExecutionContext& ctx, int round) {
  const int rank = ctx.Input<framework::Tensor>("X")->dims().size();
again:
  // CHECK: if (round++) PADDLE_ENFORCE_EQ(rank, 2, {{.*}} is %d.", rank));
  if (round++) PADDLE_ENFORCE_EQ(rank, 2, "It must be a matrix in this mode.");
  ctx.tensors.clear();
  goto again;
}
}  // namespace paddle

int main() {
  static int which;
  for (; which < 5; ++which) TRY(paddle::Names(which, paddle::Vector<int>(), paddle::Counting(), paddle::DataType::kB));
}
// OTHER-COUNT-2: fired, effects 1
// OTHER-COUNT-3: fired, effects 0
