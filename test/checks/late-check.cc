// RUN: %fix-and-run --era 2024 --checks paddle-late-check --unsafe --fires-more > %t.out
// RUN: %findings < %t.out
// RUN: %fixed < %t.out
#include "paddle/phi/core/kernel_support.h"
#include "trial.h"
using namespace phi;

struct Node { int size = 2; };

void Divides(int total, int parts) {
  // CHECK: PADDLE_ENFORCE_GT(parts, 0, errors::InvalidArgument("No parts."));
  // CHECK-NEXT: PADDLE_ENFORCE_GT(total / parts, 0, errors::InvalidArgument("Too many parts."));
  PADDLE_ENFORCE_GT(total / parts, 0, errors::InvalidArgument("Too many parts."));
  PADDLE_ENFORCE_GT(parts, 0, errors::InvalidArgument("No parts."));
  // FOUND: warning: the check comes too late: 'parts' is a divisor before it
  // FOUND-NEXT: note: the use is here
}

void Dereferences(const Node* node) {
  effects += node->size;
  PADDLE_ENFORCE_NOT_NULL(node, errors::NotFound("No node."));
  // FOUND: warning: the check comes too late: 'node' is dereferenced before it
}

void Indexes(const std::vector<int>& list) {
  effects += list[1];
  PADDLE_ENFORCE_EQ(list.size(), 2UL, errors::InvalidArgument("No pair."));
  // FOUND: warning: the check comes too late: 'list' is indexed before it
}

void Stays(const Node* node, int parts, const DenseTensor& x) {
  const int size = node->size;
  PADDLE_ENFORCE_NOT_NULL(node, errors::NotFound("No node of size %d.", size));
  // FOUND: warning: the check comes too late: 'node'
  // FOUND: note: no fix: the check needs 'size', which is set after the use
  if (10 / parts > 1) return;
  PADDLE_ENFORCE_NE(parts, 0, errors::InvalidArgument("No parts."));
  // FOUND: warning: the check comes too late: 'parts'
  // FOUND: note: no fix: the check does not run whenever the use does
  const int count = x.numel();
  PADDLE_ENFORCE_LE(count, INT32_MAX, errors::InvalidArgument("Too large."));
  // FOUND: warning: the check comes too late: 'x.numel()' is narrowed to 'count' before it
}

void InTime(const Node* node, const Node* next, std::vector<int> list, int parts) {
  if (node) effects += node->size;
  PADDLE_ENFORCE_NOT_NULL(node, errors::NotFound("No node."));
  effects += next->size + list[0] / parts;
  next = node;
  list = {1, 2};
  PADDLE_ENFORCE_NOT_NULL(next, errors::NotFound("No node."));
  PADDLE_ENFORCE_EQ(list.size(), 2UL, errors::InvalidArgument("No pair."));
  PADDLE_ENFORCE_LT(parts, 8, errors::InvalidArgument("Too many parts."));
}

void OwnBranch(const std::vector<int>& list, bool deep) {
  effects += list[0];
  if (deep) {
    PADDLE_ENFORCE_GE(list.size(), 3UL, errors::InvalidArgument("Not deep."));
    effects += list[2];
  }
}

void GuardedBeforeTwoCopies(int count, bool loud) {
  if (count == 0) return;
  int first = count;
  if (loud) ++effects;
  int second = first;
  effects += 8 / second;
  PADDLE_ENFORCE_NE(second, 0, errors::InvalidArgument("No parts."));
}

int main() {
  // CHECK: Divides(6, 3): passed, effects 0
  TRY(Divides(6, 3));
  // CHECK: Divides(6, 0): fired, effects 0 => InvalidArgument: No parts.
  TRY_APART(Divides(6, 0));
  // CHECK: Dereferences(nullptr): fired, effects 0 => NotFound: No node.
  TRY_APART(Dereferences(nullptr));
  // CHECK: Indexes({1, 5}): passed, effects 5
  TRY(Indexes({1, 5}));
  // CHECK: Indexes({}): fired, effects 0 => InvalidArgument: No pair.
  TRY_APART(Indexes({}));
}
