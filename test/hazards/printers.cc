// A value is printed only by a printer that cannot fail, in every build.
// RUN: %fix-and-run > %t.out
// RUN: %fixed < %t.out
// RUN: g++ -fsyntax-only -I%t -DOTHER %t/src/printers.cc
#include <cstdlib>
#include <sstream>
#include "trial.h"

namespace paddle {
enum Mode { kSum, kCount, kFar = 100 };
enum class Stage { kFirst, kSecond };
enum Level : unsigned char { kLow = 65, kHigh };
struct Node { Node* parent; };
std::ostream& operator<<(std::ostream&, Mode) { std::abort(); }
std::ostream& operator<<(std::ostream&, Stage) { std::abort(); }
std::ostream& operator<<(std::ostream&, const Node*) { std::abort(); }

struct Pair { bool operator<(const Pair&) const { return false; } };
#ifdef OTHER
typedef Pair Key;
#define ID Pair
#else
typedef long Key;
#define ID long
#endif
#ifdef OTHER
using Tag = Pair;
#endif
#ifndef OTHER
using Tag = int;
#endif

void Print(int which, Mode m, Stage stage, Level level, Node* child) {
  // CHECK: {{.*}}But received m = %d.", static_cast<int>(m)));
  if (which == 0) PADDLE_ENFORCE(m >= kSum && m < kCount, "The mode is not one that exists.");
  // CHECK: {{.*}}PADDLE_ENFORCE_EQ(m < kCount, true, {{.*}}static_cast<int>(m)));
  if (which == 1) PADDLE_ENFORCE(m < kCount, "The mode is not one that exists.");
  if (which == 2) PADDLE_ENFORCE(!m, "The mode must be the sum here.");
  if (which == 3) PADDLE_ENFORCE(stage == Stage::kFirst, "It must be the first stage.");
  if (which == 4) PADDLE_ENFORCE(level == kHigh, "The level must be high here.");
  if (which == 5) PADDLE_ENFORCE(child->parent == child, "It must be its own parent.");
  if (which == 6) PADDLE_ENFORCE(child == nullptr, "There must not be any child.");
  std::stringbuf buffer("unread");
  std::streambuf* source = &buffer;
  struct Left { std::streambuf* in; ~Left() { effects += in->in_avail(); } } left{source};
  if (which == 7) PADDLE_ENFORCE(source == nullptr, "There must not be any source.");
  const std::vector<Key> keys(2);
  const std::vector<ID> ids(2);
  const Tag tag{};
  auto first = keys[0];
  if (which == 8) PADDLE_ENFORCE(keys[0] < keys[1], "The keys must be in order.");
  if (which == 9) PADDLE_ENFORCE(first < keys[1], "The keys must be in order.");
  if (which == 10) PADDLE_ENFORCE(ids[0] < ids[1] || tag < paddle::Tag(), "The keys must be in order.");
}
}  // namespace paddle

int main() {
  static int which;
  static paddle::Node node{nullptr};
  for (; which < 11; ++which) TRY(paddle::Print(which, paddle::kFar, paddle::Stage::kSecond, paddle::kLow, &node));
}
// CHECK: {{.*}}But received level = 65.{{.*}}
