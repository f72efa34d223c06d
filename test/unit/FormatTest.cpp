#include "rewriters/FormatRepair.h"
#include "rewriters/FormatWriter.h"
#include "test/unit/Sample.h"
#include <gtest/gtest.h>

using namespace paddle_tidy;

TEST(Format, TakesOneArgumentForEachConversion) {
  const std::tuple<const char *, const char *, bool> Table[] = {
      {"no values", "", false},      {"%d of %s", "ds", false},
      {"100%% of %lld", "d", false}, {"%-*.*f", "**f", false},
      {"%zu%#x", "ux", false},       {"{} and {}", "", false},
      {"%d is 50%", "d", true},      {"%*", "", true}};
  for (const auto &[Text, Conversions, Unfinished] : Table) {
    EXPECT_EQ(parseFormat(Text).Conversions, Conversions) << Text;
    EXPECT_EQ(parseFormat(Text).Unfinished, Unfinished) << Text;
  }
}

TEST(Format, DecodesAdjacentLiterals) {
  const std::pair<const char *, std::optional<std::string>> Table[] = {
      {R"("a" "b")", "ab"},
      {R"("\x25" "d")", "%d"},
      {R"("%" PRId64)", "%lld"},
      {"R\"x(a\\b)x\"", "a\\b"},
      {R"("a" + b)", std::nullopt}};
  for (const auto &[Code, Text] : Table) {
    const Tokens Source(Code);
    EXPECT_EQ(literalText(Source, {0, Source.size()}), Text) << Code;
  }
}

TEST(Format, QuotesCodeAsText) {
  const std::pair<const char *, const char *> Table[] = {
      {"i % 2", "i %% 2"}, {R"(at("x"))", "at('x')"}, {R"('\n')", R"('\\n')"}};
  for (const auto &[Code, Quoted] : Table)
    EXPECT_EQ(quoteInFormat(Code), Quoted);
}

TEST(Format, IsRepairedWhereTheIntentIsPlain) {
  using Way = Fix (FormatRepairer::*)() const;
  const std::tuple<Way, std::string, std::string> Table[] = {
      {&FormatRepairer::mendPercents, R"("Over 50%.")", R"("Over 50%%.")"},
      {&FormatRepairer::mendPercents, R"("The rank is d%.", n)",
       R"("The rank is %d.", n)"},
      {&FormatRepairer::fillBraces, R"("Rank {}.", n)", R"("Rank %s.", n)"},
      {&FormatRepairer::placeExtraValues, R"("The rank is ", n)",
       R"("The rank is %s", n)"},
      {&FormatRepairer::dropParentheses, R"(("Rank %d.", n))",
       R"("Rank %d.", n)"},
      {&FormatRepairer::printAsValue, "text.c_str()", R"("%s", text.c_str())"},
      {&FormatRepairer::placeExtraValues, R"("Bad rank.", n)", ""}};
  for (const auto &[Repair, Before, After] : Table) {
    const Sample Code("PADDLE_THROW(" + Before + ");");
    const Fix Made = (FormatRepairer(Code.File.Source, Code.check()).*Repair)();
    EXPECT_EQ(Made.kind(), After.empty() ? FixKind::None : FixKind::Safe)
        << Before;
    EXPECT_EQ(Code.after(Made.edits()),
              "PADDLE_THROW(" + (After.empty() ? Before : After) + ");");
  }
}
