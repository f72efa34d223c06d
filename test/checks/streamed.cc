// PD_CHECK and PD_THROW stream their arguments, and have no hint line.
// RUN: %fix-and-run --era 2024 --rounds 2 > %t.out
// RUN: %findings < %t.out
// RUN: %fixed < %t.out
#include "trial.h"

void Placeholders(int which, int n, int8_t small, std::string name) {
  if (which == 0) PD_CHECK(n == 2, "The rank must be 2, but it is %d.", n);
  // FOUND: error: PD_CHECK streams its arguments, so '%d' is printed as it stands [paddle-format-args]
  // CHECK: if (which == 0) PD_CHECK(n == 2, "The rank must be 2, but it is ", n, ".");
  if (which == 1) PD_THROW("The table {} has no row {}.", name, n);
  // FOUND: error: PD_THROW streams its arguments, so '{}' is printed as it stands
  // CHECK: if (which == 1) PD_THROW("The table ", name, " has no row ", n, ".");
  if (which == 2) PD_THROW("The flags 0x%x fill 100%% of byte %d.", n, small);
  // FOUND: error: PD_THROW streams its arguments, so '%x'
  // CHECK: if (which == 2) PD_THROW("The flags 0x", std::hex, n, std::dec, " fill 100% of byte ", static_cast<int>(small), ".");
  if (which == 3) PD_THROW("The row %5d does not fit the table.", n);
  // FOUND: error: PD_THROW streams its arguments, so '%5d'
  // FOUND-NEXT: note: no fix: a stream would not print what '%5d' asks for
  if (which == 4) PD_THROW("The rows %d and %d are the same.", n);
  // FOUND: error: PD_THROW streams
  // FOUND-NEXT: note: no fix: the placeholders and the values that follow them cannot be paired
  if (which == 5) PD_THROW("At most 90% of the table may be used, of ", n);
  if (which == 6) TORCH_CHECK(n == 2, "The rank must be 2, not %d", n);
  // FOUND: error: TORCH_CHECK streams
  // CHECK: if (which == 6) TORCH_CHECK(n == 2, "The rank must be 2, not ", n);
}

void Values(int which, int rows, int cols, const std::vector<int>& list, bool ready) {
  if (which == 0) PD_CHECK(rows % 8 == 0, "The width must be a multiple of 8.");
  // FOUND: warning: the message prints none of the values compared [paddle-received-values]
  // CHECK: if (which == 0) PD_CHECK(rows % 8 == 0, "The width must be a multiple of 8. But received rows = ", rows, ".");
  if (which == 1) PD_CHECK(rows == cols);
  // FOUND: warning: the error has no message [paddle-missing-message]
  // FOUND: warning: the message prints none
  // CHECK: if (which == 1) PD_CHECK(rows == cols, "Expected rows == cols, but received rows = ", rows, ", cols = ", cols, ".");
  if (which == 2) PD_CHECK(rows % cols == 0);
  // FOUND: warning: the error has no message
  // FOUND: warning: the message prints none
  // CHECK: if (which == 2) PD_CHECK(rows % cols == 0, "Expected rows % cols == 0, but received rows = ", rows, ", cols = ", cols, ".");
  if (which == 3) PD_CHECK(++effects == rows, "The count must match the rows.");
  // FOUND: warning: the message prints none
  // CHECK: if (which == 3) PD_CHECK(++effects == rows, "The count must match the rows. Here rows = ", rows, ".");
  if (which == 4) PD_CHECK(rows == 0, "The copy to the device failed.");
  // FOUND: warning: the message prints none
  // CHECK: if (which == 4) PD_CHECK(rows == 0, "The copy to the device failed. Received rows = ", rows, ".");
  if (which == 5) PD_CHECK(ready);
  if (which == 6) PD_CHECK(list.size() > 0, "The list must not be empty here.");
  if (which == 7) PD_CHECK(rows < cols, "There are too many rows: ", rows);
}

void Wrong(int which, int rank, int other) {
  if (which == 0) PD_CHECK(rank >= 2, "The rank must be greater than 2, but it is ", rank);
  // FOUND: warning: the message demands 'greater than 2', but the check tests '>= 2' [paddle-contradictory-message]
  if (which == 1) PD_CHECK("This case is not supported.");
  // FOUND: error: the message stands where the condition belongs, so the check never fires [paddle-malformed-check]
  if (which == 2) PD_THROW(rank > other, "This is much too high here.");
  // FOUND: error: PD_THROW takes no condition, so it always throws
}

int main() {
  TRY(Placeholders(0, 37, 0, "")); TRY(Placeholders(1, 37, 0, "t")); TRY(Placeholders(2, 255, 65, "")); TRY(Placeholders(6, 2, 0, ""));
  TRY(Values(0, 12, 0, {}, true)); TRY(Values(0, 16, 0, {}, true)); TRY(Values(1, 2, 3, {}, true)); TRY(Values(2, 7, 3, {}, true));
  TRY(Values(3, 7, 3, {}, true)); TRY(Values(5, 0, 0, {}, false)); TRY(Wrong(0, 1, 0)); TRY(Wrong(1, 1, 0));
}
// CHECK: {{.*}} => Streamed: The rank must be 2, but it is 37.
// CHECK-NEXT: {{.*}} => Streamed: The table t has no row 37.
// CHECK-NEXT: {{.*}} => Streamed: The flags 0xff fill 100% of byte 65.
// CHECK: {{.*}} => Streamed: The width must be a multiple of 8. But received rows = 12.
// CHECK: {{.*}} => Streamed: Expected rows == cols, but received rows = 2, cols = 3.
// CHECK-NEXT: {{.*}} => Streamed: Expected rows % cols == 0, but received rows = 7, cols = 3.
// CHECK-NEXT: {{.*}}: fired, effects 1 => Streamed: The count must match the rows. Here rows = 7.
// CHECK-NEXT: {{.*}} => Streamed: Not true: ready
