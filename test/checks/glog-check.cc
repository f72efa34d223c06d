// RUN: %fix-and-run --era 2024 --checks paddle-glog-check --unsafe > %t.out
// RUN: %findings < %t.out
// RUN: %fixed < %t.out
// It is off by default.
// RUN: cd %t && paddle-tidy check --checks=-paddle-*,paddle-unthrown-error src
// RUN: paddle-tidy explain | grep 'paddle-glog-check.*Off by default'
#include <unistd.h>

#include <atomic>
#include <iomanip>
#include <memory>
#include <thread>

#include "glog/logging.h"
#include "trial.h"

namespace cinn {
namespace common {}
struct Type { int bits; };
std::ostream& operator<<(std::ostream& out, const Type& type) { return out << "i" << type.bits; }
std::ostream& operator<<(std::ostream& out, const std::vector<int>&) { return out; }
struct Shape { virtual std::string Name() const { return "base"; } };
std::ostream& operator<<(std::ostream& out, const Shape& shape) { return out << shape.Name(); }
int Tick() { return ++effects; }

void Converted(int n, std::string name, const int* p) {
  CHECK(n != 0) << "The count of " << name << " is 0% of " << n << std::endl;
  // FOUND: warning: CHECK aborts the process, where a typed check would raise an error [paddle-glog-check]
  // FOUND: note: the fix is unsafe: the failure was an abort, and becomes an exception
  // CHECK: PADDLE_ENFORCE_NE(n, 0, ::common::errors::InvalidArgument("The count of %s is 0%% of %d", name, n));
  CHECK_GE(n, 2);
  // FOUND: warning: CHECK_GE aborts
  // CHECK: PADDLE_ENFORCE_GE(n, 2, ::common::errors::InvalidArgument("Expected n to be at least 2. But received %d.", n));
  CHECK_LT(Tick(), n - 1) << "Type " << Type{8} << ' ' << "has too many ticks.";
  // FOUND: warning: CHECK_LT aborts
  // CHECK: PADDLE_ENFORCE_LT(Tick(), n - 1, ::common::errors::InvalidArgument("Type %s%shas too many ticks.{{.*}}
  CHECK_NOTNULL(p);
  // FOUND: warning: CHECK_NOTNULL aborts
  // CHECK: PADDLE_ENFORCE_NOT_NULL(p, ::common::errors::InvalidArgument("Expected p to be a non-null pointer."));
  std::atomic<int> users(*p);
  CHECK_EQ(users, n & 1) << "Some users are still attached.";
  // FOUND: warning: CHECK_EQ aborts
  // CHECK: PADDLE_ENFORCE_EQ(users == (n & 1), true, ::common::errors::InvalidArgument("Some users are still attached.{{.*}}
  if (n == 4)
    LOG(FATAL) << "Four is not supported: " << name;
  // FOUND: warning: LOG(FATAL) aborts
  // CHECK: PADDLE_THROW(::common::errors::Unimplemented("Four is not supported: %s", name));
  else
    CHECK(std::make_unique<int>(n));
  // FOUND: warning: CHECK aborts
  DCHECK(n > 100);
  // CHECK: DCHECK(n > 100);
}

struct Withheld {
  ~Withheld() { CHECK(n); }
  // FOUND: warning:
  // FOUND-NEXT: note: no fix: an exception must not leave a destructor
  void Quiet() noexcept { CHECK(n); }
  // FOUND: warning:
  // FOUND-NEXT: note: no fix: the function is noexcept
  void Work() { CHECK(n); }
  // FOUND: warning:
  // FOUND-NEXT: note: no fix: it runs as the body of a thread
  int* Others(std::vector<int> v) {
    std::thread(&Withheld::Work, this).join();
    std::vector<std::thread> pool;
    pool.emplace_back([this] { CHECK(n); });
    // FOUND: warning:
    // FOUND-NEXT: note: no fix: it runs as the body of a thread
#ifdef _OPENMP
#pragma omp parallel for
#endif
    for (int i = 0; i < n; ++i) { CHECK(v[i]); }
    // FOUND: warning:
    // FOUND-NEXT: note: no fix: an exception must not leave an OpenMP region
    try { CHECK(n); } catch (...) {}
    // FOUND: warning:
    // FOUND-NEXT: note: no fix: a catch block around it would swallow the exception
    CHECK(n) << v;
    // FOUND: warning:
    // FOUND-NEXT: note: no fix: 'v' is not known to print as an argument of a format
    CHECK(n) << std::hex << n;
    // FOUND: warning:
    // FOUND-NEXT: note: no fix: 'std::hex' is not known to print
    CHECK(n) << Tick() << Tick();
    // FOUND: warning:
    // FOUND-NEXT: note: no fix: the operands of '<<' run in order
    CHECK(n) << *shape;
    // FOUND: warning:
    // FOUND-NEXT: note: no fix: '*shape' is not known to print
    std::shared_ptr<int> owner(new int, [](int* p) { CHECK(p); delete p; });
    // FOUND: warning:
    // FOUND-NEXT: note: no fix: an exception must not leave a deleter
    CHECK(n) /* why */ << "n";
    // FOUND: warning:
    // FOUND-NEXT: note: no fix: a comment in the call would be lost
    if (fork() == 0) { CHECK(n); }
    // FOUND: warning:
    // FOUND-NEXT: note: no fix: it may run in a forked child
    return CHECK_NOTNULL(v.data());
    // FOUND: warning:
    // FOUND-NEXT: note: no fix: its value is used
  }
  int n = 1;
  const Shape* shape = nullptr;
};
}  // namespace cinn

int main() {
  static const int zero = 0, one = 1;
  TRY(cinn::Converted(0, "x", &one)); TRY(cinn::Converted(1, "x", &one)); TRY(cinn::Converted(2, "x", &one));
  TRY(cinn::Converted(3, "x", nullptr)); TRY(cinn::Converted(3, "x", &zero));
  TRY(cinn::Converted(4, "x", &zero)); TRY(cinn::Converted(5, "x", &one));
}
// CHECK: {{.*}} => InvalidArgument: The count of x is 0% of 0
// CHECK: {{.*}}fired, effects 1 => InvalidArgument: Type i8 has too many ticks.{{.*}}
// CHECK: {{.*}} => Unimplemented: Four is not supported: x
// CHECK: cinn::Converted(5, "x", &one): passed, effects 1
