// A fix prints numbers, options and identifiers, and neither secrets nor the user's text.
// RUN: %fix-and-run --era 2024 > %t.out
// RUN: %fixed --implicit-check-not=hunter --implicit-check-not=90210 < %t.out
#include <map>
#include "trial.h"

using common::errors::InvalidArgument;
using Text = const std::string&;
const std::string kHidden = std::string("hun") + "ter";
const int kNumber = 90 * 1000 + 210;

// CHECK: void Streamed(Text password, Text stored) { PD_CHECK(password == stored, "The two are not the same."); }
void Streamed(Text password, Text stored) { PD_CHECK(password == stored, "The two are not the same."); }
// CHECK: void Hinted(Text a, Text b) { PADDLE_ENFORCE_EQ(a == b, true, InvalidArgument("The two are not the same.")); }
void Hinted(Text a, Text b) { PADDLE_ENFORCE(a == b, InvalidArgument("The two are not the same.")); }
// CHECK: void Number(int pin) { PADDLE_ENFORCE(pin == 1234, InvalidArgument("It is not the right one.")); }
void Number(int pin) { PADDLE_ENFORCE(pin == 1234, InvalidArgument("It is not the right one.")); }
void Copied(Text api_key) {
  const std::string mode = api_key;
  // CHECK: PD_CHECK(mode == "sum" || mode == "max", "It is not one of the two.");
  PD_CHECK(mode == "sum" || mode == "max", "It is not one of the two.");
}
// CHECK: void ByMessage(int given) { PD_CHECK(given < 9, "The passcode is not correct."); }
void ByMessage(int given) { PD_CHECK(given < 9, "The passcode is not correct."); }
// CHECK: void Prompt(Text prompt) { PD_CHECK(prompt == "yes" || prompt == "no", "It is not an answer to that."); }
void Prompt(Text prompt) { PD_CHECK(prompt == "yes" || prompt == "no", "It is not an answer to that."); }
void Key(Text user_name) {
  const std::map<std::string, int> known;
  // CHECK: PADDLE_ENFORCE_GT(known.count(user_name), 0, InvalidArgument("There is no entry for that one."));
  PADDLE_ENFORCE_GT(known.count(user_name), 0, InvalidArgument("There is no entry for that one."));
}

// CHECK: void Licensed(int given, int right) { PD_CHECK(given == right, "The license is not valid."); }
void Licensed(int given, int right) { PD_CHECK(given == right, "The license is not valid."); }
void Piece(Text url) {
  const std::string backend = url.substr(0, url.find("://"));
  // CHECK: PD_CHECK(backend == "a" || backend == "b", "It is not a known scheme.");
  PD_CHECK(backend == "a" || backend == "b", "It is not a known scheme.");
}

// CHECK: void Length(Text password) { PD_CHECK(password.size() > 9, "It must be a longer one. But received password.size() = ", password.size(), "."); }
void Length(Text password) { PD_CHECK(password.size() > 9, "It must be a longer one."); }
void Tokens(int token_num) { PD_CHECK(token_num > 0, "There must be some of them."); }
void Option(Text how) { PD_CHECK(how == "sum" || how == "max", "It is not one of the two."); }
void Name(Text var_name) { PADDLE_ENFORCE(var_name == "X", InvalidArgument("It is not the first input.")); }

int main() {
  TRY(Streamed(kHidden, kHidden + "2"));
  TRY(Hinted(kHidden, kHidden + "2"));
  TRY(Number(kNumber));
  TRY(Copied(kHidden));
  TRY(ByMessage(kNumber));
  TRY(Prompt(kHidden));
  TRY(Key(kHidden));
  TRY(Licensed(1, kNumber));
  TRY(Piece(kHidden));
  // CHECK: {{.*}} It must be a longer one. But received password.size() = 6.
  TRY(Length(kHidden));
  // CHECK: {{.*}} There must be some of them. But received token_num = -1.
  TRY(Tokens(-1));
  // CHECK: {{.*}} It is not one of the two. But received how = '{{(x{100})}}'.
  TRY(Option(std::string(9000, 'x')));
  // CHECK: {{.*}} It is not the first input. But received var_name = '{{(x{100})}}'.
  TRY(Name(std::string(9000, 'x')));
}
