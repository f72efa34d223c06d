// A source file that spells every use of its template tells the parameter's type.
// RUN: %fix-and-run --era 2024 --checks paddle-received-values > %t.out
// RUN: %findings < %t.out
// RUN: %fixed < %t.out
#include "trial.h"

struct Opaque {
  bool operator>(int) const { return false; }
};

template <typename T>
void Inner(const T* data) {
  PADDLE_ENFORCE_EQ(data[0] > 1, true, common::errors::InvalidArgument("The value is too low."));
  // FOUND: warning:
  // CHECK: PADDLE_ENFORCE_EQ(data[0] > 1, true, common::errors::InvalidArgument("The value is too low. But received data[0] = %g.", data[0]));
}

template <typename Context, typename U>
void Outer(U value) { Inner<U>(&value); }

template <typename T>
void WithClass(T value) {
  PD_CHECK(value > 1, "The value is too low for this.");
  // FOUND: warning:
  // FOUND-NEXT: note: no fix: 'value' has a type that is not known here
}

template <typename T>
void Deduced(T value) {
  PD_CHECK(value > 1, "The value is too low for this.");
  // FOUND: warning:
  // FOUND-NEXT: note: no fix: 'value' has a type that is not known here
}

void Use(int which) {
  if (which == 0) Outer<Opaque, int64_t>(-3);
  if (which == 1) Outer<Opaque, float>(0.5f);
  if (which == 2) WithClass<int>(0);
#ifdef OTHER_BUILD
  WithClass<Opaque>({});
#endif
  if (which == 3) Deduced<int>(0);
  Deduced(Opaque());
}

int main() { TRY(Use(0)); TRY(Use(1)); TRY(Use(2)); TRY(Use(4)); }
// CHECK: {{.*}}The value is too low. But received data[0] = -3.
// CHECK-NEXT: {{.*}}The value is too low. But received data[0] = 0.5.
