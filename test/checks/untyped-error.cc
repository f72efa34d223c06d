// RUN: %fix-and-run --checks paddle-untyped-error > %t.out
// RUN: %fixed < %t.out
// RUN: FileCheck %s --check-prefix=NOTE < %t.out
#include <fstream>
#include <set>

#include "trial.h"

// NOTE: :[[#]]:3: warning: the error has no type [paddle-untyped-error]
// NOTE-NEXT: :[[#]]:27: note: InvalidArgument, because the check rejects a value that it was given
// NOTE: note: NotFound, because the check tests the result of a lookup
namespace paddle {
namespace operators {

void Plain(int n) {
  PADDLE_ENFORCE_GT(n, 0, "The count %d must be positive.", n);
  // CHECK: PADDLE_ENFORCE_GT(n, 0, platform::errors::InvalidArgument("The count %d must be positive.", n));
}
void Lookup() {
  auto* var = framework::Scope().FindVar("x");
  PADDLE_ENFORCE_NOT_NULL(var, "The step needs its state.");
  // CHECK: PADDLE_ENFORCE_NOT_NULL(var, platform::errors::NotFound("The step needs its state."));
}
void Duplicate(std::set<int> seen) {
  PADDLE_ENFORCE_EQ(seen.count(1), 0, "Each id may be added once.");
  // CHECK: PADDLE_ENFORCE_EQ(seen.count(1), 0, platform::errors::AlreadyExists("Each id may be added once."));
}
void Position(std::string url) {
  PADDLE_ENFORCE_EQ(url.find("http"), 0, "It must start with http.");
  // CHECK: PADDLE_ENFORCE_EQ(url.find("http"), 0, platform::errors::InvalidArgument("It must start with http."));
}
void Stream() {
  std::ifstream file("no/such/file");
  PADDLE_ENFORCE_EQ(file.good(), true, "The model is unreadable.");
  // CHECK: PADDLE_ENFORCE_EQ(file.good(), true, platform::errors::Unavailable("The model is unreadable."));
}
void Wording(int way) {
  if (way == 0) PADDLE_THROW("float16 is not supported.");
  // CHECK: if (way == 0) PADDLE_THROW(platform::errors::Unimplemented("float16 is not supported."));
  if (way == 1) PADDLE_THROW("Paddle is not compiled with CUDA.");
  // CHECK: if (way == 1) PADDLE_THROW(platform::errors::PreconditionNotMet("Paddle is not compiled with CUDA."));
  PADDLE_ENFORCE_LT(way, 2, "The index is out of range.");
  // CHECK: PADDLE_ENFORCE_LT(way, 2, platform::errors::OutOfRange("The index is out of range."));
}
struct Reader {
  bool started_ = false;
  void Read() { PADDLE_ENFORCE_EQ(started_, true, "The reader is idle."); }
  // CHECK: void Read() { PADDLE_ENFORCE_EQ(started_, true, platform::errors::PreconditionNotMet("The reader is idle.")); }
};
void NoMessage(int n) {
  PADDLE_ENFORCE_GE(n, 2);
  // CHECK: PADDLE_ENFORCE_GE(n, 2, platform::errors::InvalidArgument("Expected n to be at least 2 in NoMessage."));
}
platform::ErrorSummary Made() { return platform::errors::External("made"); }
void AlreadyTyped(int way) {
  auto error = platform::errors::External("held");
  if (way == 0) PADDLE_THROW(error);
  // CHECK: if (way == 0) PADDLE_THROW(error);
  if (way == 1) PADDLE_THROW(Made());
  // CHECK: if (way == 1) PADDLE_THROW(Made());
  PADDLE_THROW(platform::errors::External("It is not found."));
  // CHECK: PADDLE_THROW(platform::errors::External("It is not found."));
}
void RunTimeText(int way) {
  std::string text = "over 50% of it";
  if (way == 0) PADDLE_THROW(text);
  // CHECK: if (way == 0) PADDLE_THROW(platform::errors::PreconditionNotMet(text));
  if (way == 1) PADDLE_THROW(text.c_str());
  // CHECK: if (way == 1) PADDLE_THROW(platform::errors::PreconditionNotMet("%s", text.c_str()));
  char buffer[] = "a=%d";
  PADDLE_THROW(buffer);
  // CHECK: PADDLE_THROW(platform::errors::PreconditionNotMet(buffer));
}

}  // namespace operators
}  // namespace paddle

void Outside() { PADDLE_THROW("Outside every namespace."); }
// CHECK: void Outside() { PADDLE_THROW(paddle::platform::errors::PreconditionNotMet("Outside every namespace.")); }

using namespace paddle::operators;
int main() {
  TRY(Plain(-1)); TRY(Plain(1)); TRY(Lookup()); TRY(Duplicate({1})); TRY(Stream());
  TRY(Wording(0)); TRY(Wording(1)); TRY(Wording(2)); TRY(Reader().Read()); TRY(NoMessage(1));
  TRY(AlreadyTyped(0)); TRY(AlreadyTyped(1)); TRY(AlreadyTyped(2));
  TRY(RunTimeText(0)); TRY(RunTimeText(1)); TRY(RunTimeText(2)); TRY(Outside());
}
// CHECK: Plain(-1): fired, effects 0 => InvalidArgument: The count -1 must be positive.
// CHECK: RunTimeText(0): fired, effects 0 => PreconditionNotMet: over 50% of it
// CHECK: RunTimeText(1): fired, effects 0 => PreconditionNotMet: over 50% of it
// CHECK: RunTimeText(2): fired, effects 0 => PreconditionNotMet: a=%d
