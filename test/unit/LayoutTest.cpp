#include "rewriters/Layout.h"
#include "test/unit/Sample.h"
#include "clang/Format/Format.h"
#include <gtest/gtest.h>

using namespace paddle_tidy;

static clang::format::FormatStyle narrowStyle() {
  clang::format::FormatStyle Style = clang::format::getLLVMStyle();
  Style.ColumnLimit = 36;
  return Style;
}

TEST(Layout, FormatsTheCallAndNothingElse) {
  const std::pair<const char *, const char *> Table[] = {
      {"int  x;\n  PADDLE_ENFORCE_EQ(a,b,M);\n",
       "int  x;\n  PADDLE_ENFORCE_EQ(a, b,\n                    "
       "long_message);\n"},
      {"  PADDLE_ENFORCE_EQ(a,b,M);\r\n",
       "  PADDLE_ENFORCE_EQ(a, b,\r\n                    long_message);\r\n"},
      {"if (c) PADDLE_ENFORCE_EQ(a,b,M);\n",
       "if (c)\n  PADDLE_ENFORCE_EQ(a, b,\n                    "
       "long_message);\n"},
      {"  PADDLE_ENFORCE_EQ(a,b,M); // NOLINT(x)\n",
       "  PADDLE_ENFORCE_EQ(a,b,long_message); // NOLINT(x)\n"},
      {"// clang-format off\n  PADDLE_ENFORCE_EQ(a,b,M);\n",
       "// clang-format off\n  PADDLE_ENFORCE_EQ(a,b,long_message);\n"}};
  const clang::format::FormatStyle Style = narrowStyle();
  for (const auto &[Before, After] : Table) {
    Sample Code(Before);
    Code.File.Style = &Style;
    const Edit Longer{Code.File.Source.bytes(Code.check().Error.Range),
                      "long_message"};
    const std::vector<Edit> Edits = layOut(Code.File, Code.check(), Longer, {});
    EXPECT_EQ(Edits.size(), 1U) << Before;
    EXPECT_EQ(Code.after(Edits), After);
  }
}

TEST(Layout, KeepsAGuardApartFromItsCall) {
  const Sample Code("f();\r\n\tPADDLE_ENFORCE_EQ(a,b,M);\r\n");
  const std::vector<Edit> Edits =
      layOut(Code.File, Code.check(),
             layOutGuard(Code.File, Code.check().Range.Begin, "Guard(a)"), {});
  EXPECT_EQ(Code.after(Edits),
            "f();\r\n\tGuard(a);\r\n\tPADDLE_ENFORCE_EQ(a,b,M);\r\n");
}
