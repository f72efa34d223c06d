#include "rewriters/Layout.h"
#include "test/unit/Sample.h"
#include "clang/Format/Format.h"
#include "llvm/ADT/StringExtras.h"
#include <gtest/gtest.h>

using namespace paddle_tidy;

static clang::format::FormatStyle narrowStyle() {
  clang::format::FormatStyle Style = clang::format::getLLVMStyle();
  Style.ColumnLimit = 36;
  return Style;
}

static std::vector<Edit> layOut(const Sample &Code, const Edit &Change) {
  StatementFormatter Formatter(Code.File.Style);
  return CallLayout(Code.File, Code.check(), Change, Formatter).edits();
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
    const std::vector<Edit> Edits = layOut(Code, Longer);
    EXPECT_EQ(Edits.size(), 1U) << Before;
    EXPECT_EQ(Code.after(Edits), After);
  }
}

static std::string repeated(StringRef Text, unsigned Times) {
  return llvm::join(std::vector(Times, Text), "");
}

static std::string nested(StringRef Open, StringRef Close, unsigned Depth) {
  return repeated(Open, Depth) + "n" + repeated(Close, Depth);
}

TEST(Layout, LeavesACostlyCallUnformatted) {
  struct Row {
    std::string Before;
    std::string Operand;
    bool IsFormatted;
  };
  const Row Table[] = {{"", '"' + repeated("word ", 3000) + '"', true},
                       {"", '"' + repeated("word ", 4000) + '"', false},
                       {"", "f(" + repeated("n, ", 400) + "n)", true},
                       {"", "f(" + repeated("n, ", 500) + "n)", false},
                       {"", nested("(", ")", 16), true},
                       {"", nested("(", ")", 48), false},
                       {"", nested("f(n, ", ")", 8), true},
                       {"", nested("f(n, ", ")", 12), false},
                       {"", nested("(n + ", " * n)", 5), true},
                       {"", nested("(n + ", " * n)", 8), false},
                       {"", nested("n ? 1 : ", "", 20), true},
                       {"", nested("n ? ", " : 1", 20), false},
                       {"", nested("A<int, ", ">", 20), false},
                       {"", nested("n = ", "", 40), false},
                       {repeated("f(); ", 100), "n", true},
                       {repeated("f(); ", 101), "n", false}};
  const clang::format::FormatStyle Style = clang::format::getLLVMStyle();
  for (const auto &[Before, Operand, IsFormatted] : Table) {
    const std::string Start =
        llvm::join_items("", Before, "PADDLE_ENFORCE_EQ(", Operand, ",b,");
    Sample Code(Start + "M);\n");
    Code.File.Style = &Style;
    const unsigned At = Start.size();
    const Edit Renamed{{At, At + 1}, "N"};
    const std::string After = Code.after(layOut(Code, Renamed));
    EXPECT_TRUE(StringRef(After).ends_with("N);\n")) << Start;
    EXPECT_EQ(After != Start + "N);\n", IsFormatted) << Start;
  }
}

TEST(Layout, TakesNoProductForAPointer) {
  Sample Code("f();\nPADDLE_THROW(M);\n");
  clang::format::FormatStyle Style = clang::format::getLLVMStyle();
  Style.PointerAlignment = clang::format::FormatStyle::PAS_Left;
  Code.File.Style = &Style;
  const std::string Guard = "PADDLE_ENFORCE_EQ(rows[0], size * top, M)";
  EXPECT_EQ(layOutGuard(Code.File, Code.check().Range.Begin, Guard).Text,
            Guard + ";\n");
}

TEST(Layout, LeavesACostlyGuardUnformatted) {
  Sample Code("f();\nPADDLE_THROW(M);\n");
  const clang::format::FormatStyle Style = narrowStyle();
  Code.File.Style = &Style;
  const std::string Guard = nested("f(n,", ")", 48);
  EXPECT_EQ(layOutGuard(Code.File, Code.check().Range.Begin, Guard).Text,
            Guard + ";\n");
}

TEST(Layout, KeepsAGuardApartFromItsCall) {
  const Sample Code("f();\r\n\tPADDLE_ENFORCE_EQ(a,b,M);\r\n");
  const std::vector<Edit> Edits = layOut(
      Code, layOutGuard(Code.File, Code.check().Range.Begin, "Guard(a)"));
  EXPECT_EQ(Code.after(Edits),
            "f();\r\n\tGuard(a);\r\n\tPADDLE_ENFORCE_EQ(a,b,M);\r\n");
}

TEST(StatementFormatter, FormatsEachStatementAsIfItStoodAlone) {
  const char *const Statements[] = {
      R"(F(first,second,"a text that is too long for one line of it"))",
      "F(A<B<int>>(),n)",
      "F(A<B<int> >(),n)",
      "F(A< ::B>(),n)",
      "F(a,\"see http://example.org\")",
      "F(a,/* clang-format off */b  )",
      "F(a,\"\xD6\xD0\xCE\xC4\")",
      "F(a,\"中文中文中文中文\",b,c,d,e,f,g)",
      "if (a) {return;}",
      "F(first,\nsecond,\nthird)",
      "F(first,second,third,fourth,fifth,sixth,seventh,eighth,ninth)",
      "F(a,b)"};
  for (const char *Name : {"Google", "GNU", "WebKit"}) {
    clang::format::FormatStyle Style = clang::format::getLLVMStyle();
    ASSERT_TRUE(clang::format::getPredefinedStyle(
        Name, clang::format::FormatStyle::LK_Cpp, &Style));
    Style.ColumnLimit = 44;
    Style.ExperimentalAutoDetectBinPacking = true;
    StatementFormatter Together(&Style);
    for (const char *Code : Statements)
      Together.expect(Code, 2);
    for (const char *Code : Statements) {
      EXPECT_FALSE(Together.format(Code, 2).empty()) << Code;
      EXPECT_EQ(Together.format(Code, 2),
                StatementFormatter(&Style).format(Code, 2))
          << Name;
    }
  }
}
