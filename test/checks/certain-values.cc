// A fix never prints what the failure itself tells, and says what it hides.
// RUN: %fix-and-run --era 2024 --checks paddle-received-values > %t.out
// RUN: %findings < %t.out
// RUN: %fixed < %t.out
#include <fcntl.h>
#include <unistd.h>

#include "trial.h"

using common::errors::InvalidArgument;

void Forced(int fd, const std::vector<int>& list, const std::string& name) {
  int index = -1;
  for (size_t i = 0; i < list.size(); ++i) if (list[i] == fd) index = i;
  PADDLE_ENFORCE_NE(fd, -1, InvalidArgument("The file is not open."));
  PADDLE_ENFORCE_GT(list.size(), 0, InvalidArgument("The list is empty."));
  PADDLE_ENFORCE_GE(list.size(), 1UL, InvalidArgument("The list is empty."));
  PADDLE_ENFORCE_GE(index, 0, InvalidArgument("The list lacks the file."));
  PADDLE_ENFORCE_NE(name, "none", InvalidArgument("The name is reserved."));
  PADDLE_ENFORCE_NE(fd, index, "Both are the file %d.", index);
  PD_CHECK(fd != 0 && name != "", "Either may be the one, so both tell.");
  // FOUND: warning:
  // CHECK: PD_CHECK(fd != 0 && name != "", "Either may be the one, so both tell. But received fd = ", fd, ", name = '", name.substr(0, 100), "'.");
}

enum Kind : int { kDense, kSparse };
void Sentinels(Kind kind, int count) {
  Kind unset = static_cast<Kind>(-1);
  int none{-1};
  int copy = none;
  PADDLE_ENFORCE_NE(kind, unset, InvalidArgument("The kind is not set."));
  PD_CHECK(kind != unset, "No kind was given.");
  PD_CHECK(none != count, "The count is not set.");
  PD_CHECK(count != copy - 1, "The count is reserved.");
  PD_CHECK(count > none, "The count is too low.");
  // FOUND: warning:
  // CHECK: PD_CHECK(count > none, "The count is too low. But received count = ", count, ", none = ", none, ".");
  int last = -1;
  if (kind == kSparse) last = 4;
  PD_CHECK(count != last, "The count is taken.");
  // FOUND: warning:
  // CHECK: PD_CHECK(count != last, "The count is taken. But received count = ", count, ".");
}

void Parts(int total, int parts) {
  PADDLE_ENFORCE_EQ(total % parts, 0, InvalidArgument("The parts must be equal."));
  // FOUND: warning:
  // CHECK: PADDLE_ENFORCE_EQ(total % parts, 0, InvalidArgument("The parts must be equal. But received total = %d, parts = %d.", total, parts));
  PADDLE_ENFORCE_EQ(total, parts, InvalidArgument("Both counts must agree, but received "));
  // FOUND: warning:
  // CHECK: PADDLE_ENFORCE_EQ(total, parts, InvalidArgument("Both counts must agree, but received total = %d, parts = %d.", total, parts));
}

void System(int which, const char* path) {
  int fd = open(path, O_RDONLY);
  PADDLE_ENFORCE_NE(fd, -1, InvalidArgument("The file %s cannot be opened.", path));
  // FOUND: warning: the message does not say why the system call failed
  // CHECK: PADDLE_ENFORCE_NE(fd, -1, InvalidArgument("The file %s cannot be opened. open() reports: %s.", path, std::generic_category().message(errno)));
  if (which == 0) PD_CHECK(close(-1) == 0, "The file cannot be closed.");
  // FOUND: warning: the message does not say why
  // CHECK: if (which == 0) PD_CHECK(close(-1) == 0, "The file cannot be closed. close() reports: ", std::generic_category().message(errno), ".");
  if (which == 1) PD_CHECK(close(-1) == 0, "The file cannot be closed: ", errno);
  if (which == 2) PD_CHECK(close(-1) == 0, "The file cannot be closed: ", ++effects);
  // FOUND: warning: the message does not say why
  // FOUND-NEXT: note: no fix: another argument of the message may change errno
  fd = dup(fd);
  ++effects;
  PADDLE_ENFORCE_NE(fd, -1, InvalidArgument("Other code has run since the call."));
  if (which == 3) fd = dup(fd);
  PADDLE_ENFORCE_NE(fd, -1, InvalidArgument("The call may not have been made."));
}

struct Channel {
  int read() { return -1; }
  void Use() { PADDLE_ENFORCE_NE(read(), -1, InvalidArgument("This is not the system's read.")); }
};

int main() {
  TRY(Forced(0, {0}, "a")); TRY(Sentinels(kSparse, 4)); TRY(Parts(7, 2)); TRY(Parts(4, 2)); TRY(System(0, "/no/such/file")); TRY(System(0, "/")); TRY(Channel().Use());
}
// CHECK: {{.*}} => Streamed: The count is taken. But received count = 4.
// CHECK-NEXT: {{.*}} => InvalidArgument: The parts must be equal. But received total = 7, parts = 2.
// CHECK-NEXT: {{.*}} => InvalidArgument: Both counts must agree, but received total = 4, parts = 2.
// CHECK-NEXT: {{.*}} => InvalidArgument: The file /no/such/file cannot be opened. open() reports: No such file or directory.
// CHECK-NEXT: {{.*}} => Streamed: The file cannot be closed. close() reports: Bad file descriptor.
