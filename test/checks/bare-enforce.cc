// RUN: %fix-and-run --checks paddle-bare-enforce | %fixed
// Several spellings of one test become the same check, which then is a repeat.
// RUN: %fix-and-run --checks 'paddle-*,-paddle-wrong-name' > /dev/null
// RUN: %fix-and-run --checks 'paddle-*,-paddle-wrong-name' --era 2024 > /dev/null
#include <atomic>
#include <cmath>
#include <memory>
#include <typeinfo>

#include "trial.h"

using paddle::framework::DDim;
void Compare(int a, size_t b, DDim x, std::string s, std::map<int, int> m) {
  PADDLE_ENFORCE(a < b, "m");
  // CHECK: PADDLE_ENFORCE_LT(a, b, "m");
  PADDLE_ENFORCE((x == DDim({1})), "m");
  // CHECK: PADDLE_ENFORCE_EQ(x, DDim({1}), "m");
  PADDLE_ENFORCE("sum" != s, "m");
  // CHECK: PADDLE_ENFORCE_EQ("sum" != s, true, "m");
  PADDLE_ENFORCE(m.find(a) != m.end(), "m");
  // CHECK: PADDLE_ENFORCE_NE(m.find(a), m.end(), "m");
  PADDLE_ENFORCE_EQ(a >= 1, true, "m");
  // CHECK: PADDLE_ENFORCE_GE(a, 1, "m");
  PADDLE_ENFORCE((a <= 2) == true, "m");
  // CHECK: PADDLE_ENFORCE_LE(a, 2, "m");
  PADDLE_ENFORCE_EQ(a > 0 && b > 0, true, "m");
  // CHECK: PADDLE_ENFORCE_EQ(a > 0 && b > 0, true, "m");
  PADDLE_ENFORCE(!s.empty(), "m");
  // CHECK: PADDLE_ENFORCE_EQ(s.empty(), false, "m");
  PADDLE_ENFORCE(false, "m");
  // CHECK: PADDLE_THROW("m");
}
enum Mode { kOff, kSlow, kFast };
enum Flags : unsigned { kSet = 1 };
void Number(int n, Mode mode, Flags flags = kSet) {
  PADDLE_ENFORCE(flags, "m");
  // CHECK: PADDLE_ENFORCE(flags, "m");
  PADDLE_ENFORCE(n, "m");
  // CHECK: PADDLE_ENFORCE_NE(n, 0, "m");
  PADDLE_ENFORCE(mode, "m");
  // CHECK: PADDLE_ENFORCE(mode, "m");
  PADDLE_ENFORCE(n & 2, "m");
  // CHECK: PADDLE_ENFORCE_NE(n & 2, 0, "m");
}
void NotANumber(float x) {
  PADDLE_ENFORCE(!(x < 0), "m");
  // CHECK: PADDLE_ENFORCE_EQ(x < 0, false, "m");
}
void Pointers(int* p, const char* text, std::unique_ptr<int> owned, std::vector<int*> v, int i) {
  PADDLE_ENFORCE(text == nullptr, "m");
  // CHECK: PADDLE_ENFORCE_EQ(text == nullptr, true, "m");
  PADDLE_ENFORCE(p, "m");
  // CHECK: PADDLE_ENFORCE_NOT_NULL(p, "m");
  PADDLE_ENFORCE(p != NULL, "m");
  // CHECK-NEXT: PADDLE_ENFORCE_NOT_NULL(p, "m");
  PADDLE_ENFORCE(0 != p, "m");
  // CHECK-NEXT: PADDLE_ENFORCE_NOT_NULL(p, "m");
  PADDLE_ENFORCE(v[i % 2] != nullptr, "m");
  // CHECK-NEXT: PADDLE_ENFORCE_NE(v[i % 2], nullptr, "m");
  PADDLE_ENFORCE(owned == nullptr, "m");
  // CHECK-NEXT: PADDLE_ENFORCE_EQ(owned == nullptr, true, "m");
  PADDLE_ENFORCE(owned != nullptr, "m");
  // CHECK-NEXT: PADDLE_ENFORCE_NOT_NULL(owned, "m");
}
struct Mutable {
  bool operator==(const Mutable&) { return true; }
  operator bool() const { return true; }
};
struct Bits {
  unsigned low : 3;
};
std::string Name() { return std::string(40, 'x'); }
int Next(int* n) { return ++*n; }
void NotCopyable(Mutable m, Bits bits, int n) {
  std::atomic<int> count(1);
  PADDLE_ENFORCE(count == 1, "m");
  // CHECK: PADDLE_ENFORCE_EQ(count == 1, true, "m");
  PADDLE_ENFORCE(typeid(n) == typeid(int), "m");
  // CHECK: PADDLE_ENFORCE_EQ(typeid(n) == typeid(int), true, "m");
  PADDLE_ENFORCE(m == m, "m");
  // CHECK: PADDLE_ENFORCE_EQ(m == m, true, "m");
  PADDLE_ENFORCE(m, "m");
  // CHECK: PADDLE_ENFORCE_EQ(static_cast<bool>(m), true, "m");
  PADDLE_ENFORCE(bits.low > -n, "m");
  // CHECK: PADDLE_ENFORCE_EQ(bits.low > -n, true, "m");
  std::string s = Name();
  PADDLE_ENFORCE(s == Name().c_str(), "m");
  // CHECK: PADDLE_ENFORCE_EQ(s == Name().c_str(), true, "m");
  PADDLE_ENFORCE(n == Next(&n), "m");
  // CHECK: PADDLE_ENFORCE_EQ(n == Next(&n), true, "m");
}
template <int A, int B>
int Sum() { return A + B; }
#define EITHER a > 5 || a
#define PAIR int, int
#define SAME std::is_same<PAIR>::value
void Spelling(int a) {
  PADDLE_ENFORCE((Sum<1, 2>() > 2), "m");
  // CHECK: PADDLE_ENFORCE_GT((Sum<1, 2>()), 2, "m");
  PADDLE_ENFORCE(SAME, "m");
  // CHECK: PADDLE_ENFORCE_EQ((SAME), true, "m");
  PADDLE_ENFORCE(EITHER == 3, "m");
  // CHECK: PADDLE_ENFORCE_EQ(EITHER == 3, true, "m");
  PADDLE_ENFORCE(a /* low */ < /* high */ 7, "m" /* kept */);
  // CHECK: PADDLE_ENFORCE_EQ(a /* low */ < /* high */ 7, true, "m" /* kept */);
}

int one = 1;
int main() {
  TRY(Compare(-1, 2, {1}, "a", {})); TRY(Compare(1, 2, {2}, "a", {})); TRY(Compare(1, 2, {1}, "sum", {}));
  TRY(Compare(1, 2, {1}, "a", {})); TRY(Compare(0, 2, {1}, "a", {{0, 0}})); TRY(Compare(3, 4, {1}, "a", {{3, 0}}));
  TRY(Compare(1, 2, {1}, "", {{1, 0}})); TRY(Compare(1, 2, {1}, "a", {{1, 0}}));
  TRY(Number(2, kFast)); TRY(Number(0, kFast)); TRY(Number(2, kOff)); TRY(Number(1, kSlow));
  TRY(NotANumber(NAN)); TRY(NotANumber(-1));
  TRY(Pointers(&one, "a", nullptr, {}, 0)); TRY(Pointers(nullptr, nullptr, nullptr, {}, 0));
  TRY(Pointers(&one, nullptr, nullptr, {nullptr}, 2)); TRY(Pointers(&one, nullptr, nullptr, {&one}, 2));
  TRY(NotCopyable({}, {1}, 1)); TRY(Spelling(6)); TRY(Spelling(4)); TRY(Spelling(7));
}
// CHECK: Number(2, kFast): passed, effects 0
// CHECK: NotANumber(NAN): passed, effects 0
// CHECK: Spelling(6): passed, effects 0
