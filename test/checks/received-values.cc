// RUN: %fix-and-run --checks paddle-received-values > %t.out
// RUN: %findings < %t.out
// RUN: %fixed < %t.out
// RUN: %fix-and-run --rounds 2 > /dev/null
#include "trial.h"

namespace paddle {
using framework::DDim;
void Kinds(int8_t byte, float tiny, DDim x, std::string s, int col) {
  PADDLE_ENFORCE_LT(byte, 9, "Too large");
  // FOUND: warning: the message prints none of the values compared [paddle-received-values]
  // CHECK: PADDLE_ENFORCE_LT(byte, 9, "Too large. But received byte = %d.", byte);
  PADDLE_ENFORCE_GT(tiny, 0.5f, "Too small.");
  // FOUND: warning:
  // CHECK: PADDLE_ENFORCE_GT(tiny, 0.5f, "Too small. But received tiny = %.9g.", tiny);
  PADDLE_ENFORCE_EQ(x, DDim({2}), platform::errors::External("Op %s:", s));
  // FOUND: warning:
  // CHECK: PADDLE_ENFORCE_EQ(x, DDim({2}), platform::errors::External("Op %s: But received x = [%s].", s, x));
  PADDLE_ENFORCE_LT(static_cast<size_t>(col), s.size(), R"(Raw.)");
  // FOUND: warning:
  // CHECK: PADDLE_ENFORCE_LT(static_cast<size_t>(col), s.size(), R"(Raw.)" " But received col = %d, s.size() = %d.", col, s.size());
  PADDLE_ENFORCE_EQ(product(x) % 3, 0, "100%% needed.");
  // FOUND: warning:
  // CHECK: PADDLE_ENFORCE_EQ(product(x) % 3, 0, "100%% needed. But received product(x) = %d (x = [%s]).", product(x), x);
}
void NoValueNeeded(bool flag, int* p, std::vector<int> v, DDim x, std::string text) {
  PADDLE_ENFORCE_EQ(flag, true, "m");
  PADDLE_ENFORCE_NE(p, nullptr, "m");
  std::map<int, int> seen;
  PADDLE_ENFORCE_EQ(seen.count(1), 0, "m");
  PADDLE_ENFORCE_NE(v.begin(), v.end(), "m");
  PADDLE_ENFORCE_EQ(x[0], 1, "It is [%s].", x);
  int rank = x.size();
  PADDLE_ENFORCE_EQ(rank, 1, "It is %d.", x.size());
  PADDLE_ENFORCE_EQ(rank, 1, text);
}
struct Queue {
  int size() { return ++effects; }
  int n;
};
enum class Way { kUp, kDown };
struct Limits {
  static constexpr int kMost = 3;
};
void Effects(int i, Queue q, std::map<int, int> table) {
  PADDLE_ENFORCE_LT(i++, 3, "m");
  // FOUND: warning:
  // FOUND-NEXT: note: no fix: 'i++' may have an effect if it is evaluated again
  // CHECK: PADDLE_ENFORCE_LT(i++, 3, "m");
  PADDLE_ENFORCE_LT(q.size(), i, "m");
  // FOUND: warning:
  // CHECK: PADDLE_ENFORCE_LT(q.size(), i, "m. Here i = %d.", i);
  PADDLE_ENFORCE_EQ(table[i], Limits::kMost, "m");
  // FOUND: warning:
  // FOUND-NEXT: note: no fix: 'table[i]' may have an effect
  PADDLE_ENFORCE_EQ(i, (i += 2), "m");
  // FOUND: warning:
  // FOUND-NEXT: note: no fix: 'i' may be changed by the rest of the condition
}
struct Counter {
  int Count() const { return ++effects + calls++; }
  mutable int calls;
};
struct Source {
  int NextId() const { return ++effects; }
};
template <typename... Values>
void Uncertain(Counter counter, int n, std::string text, Values... values) {
  PADDLE_ENFORCE_EQ(counter.Count(), 1, "m");
  // FOUND: warning:
  // FOUND-NEXT: note: no fix: 'counter.Count()' may have an effect
  PADDLE_ENFORCE_EQ(Source().NextId(), 2, "m");
  // FOUND: warning:
  // FOUND-NEXT: note: no fix: 'Source().NextId()' may have an effect
  PADDLE_ENFORCE(n > 0, text.c_str());
  PADDLE_ENFORCE_GT(n, 1, "They are %d", values...);
  // FOUND: warning:
  // FOUND-NEXT: note: no fix: the number of the message's arguments is not known
}
void Guarded(Queue* p, std::vector<int> v, int a, int b) {
  PADDLE_ENFORCE(p && p->n > 1, "m");
  // CHECK: PADDLE_ENFORCE(p && p->n > 1, "m");
  PADDLE_ENFORCE(v.size() > 0 && v.at(0) > 1, "m");
  // FOUND: warning:
  // CHECK: PADDLE_ENFORCE(v.size() > 0 && v.at(0) > 1, "m");
  PADDLE_ENFORCE(a == 1 || b == 1, "m");
  // FOUND: warning:
  // CHECK: PADDLE_ENFORCE(a == 1 || b == 1, "m. But received a = %d, b = %d.", a, b);
}
void Unprintable(std::vector<int> v, Way way, const char* text, uint8_t* bytes) {
  PADDLE_ENFORCE_EQ(v, std::vector<int>(), "m");
  // FOUND: warning:
  // FOUND-NEXT: note: no fix: 'v' has a type that is not known to print
  PADDLE_ENFORCE_EQ(way, Way::kUp, "m");
  // FOUND: warning:
  // CHECK: PADDLE_ENFORCE_EQ(way, Way::kUp, "m. But received way = %d.", static_cast<int>(way));
  PADDLE_ENFORCE(text == reinterpret_cast<char*>(bytes), "m");
  // CHECK: PADDLE_ENFORCE(text == reinterpret_cast<char*>(bytes), "m");
}
void Mismatched(int x) {
  PADDLE_ENFORCE_GT(x, 1, "op %s bad.");
  // FOUND: warning:
  // FOUND-NEXT: note: no fix: the message's placeholders and arguments already disagree
  PADDLE_ENFORCE_GT(x, 2, "bad.", "old");
  // FOUND: warning:
  // FOUND-NEXT: note: no fix: the message's placeholders
  PADDLE_ENFORCE_GT(x, 3, "over 50% of it");
  // FOUND: warning:
  // FOUND-NEXT: note: no fix: the message's placeholders
  PADDLE_ENFORCE_GT(x, 4, "y={}", 1);
  // FOUND: warning:
  // FOUND-NEXT: note: no fix: the message's placeholders
  PADDLE_ENFORCE_EQ(x, 5, "all 100%");
  // FOUND: warning:
  // FOUND-NEXT: note: no fix: the message's placeholders
}
}  // namespace paddle

using namespace paddle;
Queue two = {2};
int main() {
  TRY(Kinds(65, 1, {2}, "", 0)); TRY(Kinds(0, 1e-9, {2}, "", 0)); TRY(Kinds(0, 1, {3, 4}, "a", 0));
  TRY(Kinds(0, 1, {2}, "a", -1)); TRY(Kinds(0, 1, {2}, "a", 0)); TRY(NoValueNeeded(false, nullptr, {}, {}, ""));
  TRY(Effects(5, {}, {})); TRY(Effects(0, {}, {})); TRY(Effects(1, {}, {}));
  TRY(Uncertain({1}, 0, "", 1)); TRY(Uncertain({0}, 0, "", 1)); TRY(Uncertain({0}, 1, "", 1));
  TRY(Guarded(nullptr, {}, 0, 0)); TRY(Guarded(&two, {}, 0, 0)); TRY(Guarded(&two, {2}, 0, 2));
  TRY(Unprintable({1}, Way::kUp, "", nullptr)); TRY(Unprintable({}, Way::kUp, "", nullptr)); TRY(Mismatched(1));
}
// CHECK: {{.*}} => Legacy: Too large. But received byte = 65.
// CHECK: {{.*}} => Legacy: Too small. But received tiny = 9.99999972e-10.
// CHECK: {{.*}} => External: Op a: But received x = [3, 4].
// CHECK: {{.*}} => Legacy: Raw. But received col = -1, s.size() = 1.
// CHECK: {{.*}} => Legacy: 100% needed. But received product(x) = 2 (x = [2]).
// CHECK: Effects(0, {}, {}): fired, effects 1 => Legacy: m. Here i = 1.
