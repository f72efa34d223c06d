// What a fix appends reads well, whatever the check and the language of its message.
// RUN: %fix-and-run --era 2024 > %t.out
// RUN: %fixed < %t.out
// The repair of a format leaves a doubtful seam to be seen.
// RUN: cd %t && %exits 1 paddle-tidy check src | grep 'adjacent literals join two words'
#include "trial.h"

using common::errors::InvalidArgument;

int Launch(int status) { return status; }

void Guarded(int rank) { if (rank != 4) PD_THROW("x must be a batch of images."); }
void Status(int given) {
  const int ret = Launch(given);
  PD_CHECK(ret == 0);
}
int Count(std::vector<int> items) { return items.size(); }
void Listed(int given) {
  const int ret = Count({given, 2});
  PD_CHECK(ret == 0, "Count failed.");
}
void Outcome(int tries) { PD_CHECK(tries < 3, "The file is not there. Please check!"); }
void Unwieldy(const std::vector<int>& strides_of_the_keys) {
  PD_CHECK(strides_of_the_keys.size() + strides_of_the_keys.size() == 2, "There must be one stride.");
}
void Glued(int axis) { PD_CHECK(axis < 4, "The axis is not in range" "axis:%d", axis); }
void Split(int n) { PADDLE_ENFORCE_EQ(n, 4, InvalidArgument("x must be a 4-D tensor", "But received %d.", n)); }
void Chinese(int n) { PD_CHECK(n > 3, "输入的通道数必须大于三"); }
void FullWidth(int n) { PADDLE_ENFORCE_GT(n, 3, InvalidArgument("n must be greater than 3, but received ％d.", n)); }

int main() {
  // CHECK: {{.*}} x must be a batch of images. But received rank = 3.
  TRY(Guarded(3));
  // CHECK: {{.*}} Expected Launch() to return 0, but received 7.
  TRY(Status(7));
  // CHECK: {{.*}} Count failed. It returned 2.
  TRY(Listed(7));
  // CHECK: {{.*}} The file is not there. Please check! Received tries = 3.
  TRY(Outcome(3));
  // CHECK: {{.*}} There must be one stride. But received 4.
  TRY(Unwieldy({1, 2}));
  // CHECK: {{.*}} The axis is not in rangeaxis:5
  TRY(Glued(5));
  // CHECK: {{.*}} x must be a 4-D tensor. But received 3.
  TRY(Split(3));
  // CHECK: {{.*}} 输入的通道数必须大于三。 But received n = 1.
  TRY(Chinese(1));
  // CHECK: {{.*}} n must be greater than 3, but received 1.
  TRY(FullWidth(1));
}
