#include "checks/engine/Fingerprint.h"
#include "test/unit/Sample.h"
#include <gtest/gtest.h>

using namespace paddle_tidy;

static Identity identityOf(const char *Text) {
  const Sample Code(Text);
  return identify(Code.File, Code.check(), "check",
                  {Level::Warning, "", 0, Repair::AddType});
}

TEST(Fingerprint, OutlivesMovesAndFixesButNoOtherChange) {
  const std::tuple<const char *, const char *, bool> Table[] = {
      {R"(PADDLE_ENFORCE(a < b, "m n"))",
       "f();\nPADDLE_ENFORCE(a<b, /*c*/ \"m \" \"n\")", true},
      {R"(PADDLE_ENFORCE(a < b, "m"))",
       R"(PADDLE_ENFORCE_LT(a, b, errors::Fatal("m")))", true},
      {R"(PADDLE_ENFORCE(p != nullptr, "m"))",
       R"(PADDLE_ENFORCE_NOT_NULL(p, "m"))", true},
      {R"(PADDLE_ENFORCE(!ok, "m"))", R"(PADDLE_ENFORCE_EQ(ok, false, "m"))",
       true},
      {R"(PADDLE_ENFORCE(false, "m"))", R"(PADDLE_THROW("m"))", true},
      {R"(PADDLE_ENFORCE(n, "m"))",
       R"(PADDLE_ENFORCE_NE(n, 0, "m. But received %d.", n))", true},
      {R"(PADDLE_ENFORCE(a < b, "m"))", R"(PADDLE_ENFORCE(a <= b, "m"))",
       false},
      {R"(PADDLE_ENFORCE(ok, "m"))", R"(PADDLE_ENFORCE(!ok, "m"))", false},
      {R"(PADDLE_ENFORCE(ok, "m"))", R"(PADDLE_ENFORCE(ok, "n"))", false}};
  for (const auto &[Old, New, IsSame] : Table)
    EXPECT_EQ(identityOf(Old).fingerprint() == identityOf(New).fingerprint(),
              IsSame)
        << New;
}
