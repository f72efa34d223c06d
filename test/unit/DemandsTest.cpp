#include "matchers/prose/Demands.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace paddle_tidy::claim {

/// Each demand as its relation and its object, with `...` if more may follow.
static std::string demandsOf(llvm::StringRef Text) {
  const Prose Said(Text);
  std::string All;
  for (const Demand &Each : demandsIn(Said))
    All += fmt::format("{}{} {}{}", All.empty() ? "" : ", ",
                       operatorOf(Each.Kind).str(),
                       Each.Number ? fmt::format("{}", *Each.Number)
                                   : Said.written(Each.Object).str(),
                       Each.GoesOn ? "..." : "");
  return All;
}

TEST(Demands, AreReadFromEnglishAndChinese) {
  const std::pair<const char *, const char *> Rows[] = {
      {"n must be 2.", "== 2"},
      {"n should be equal to two.", "== 2"},
      {"n must be greater than 2.", "> 2"},
      {"n must be greater than or equal to 2.", ">= 2"},
      {"n should be equal to or larger than 2.", ">= 2"},
      {"n should be no less than 2.", ">= 2"},
      {"n cannot be less than 2.", ">= 2"},
      {"n must not exceed 8.", "<= 8"},
      {"n is expected to be at most 8.", "<= 8"},
      {"n must be <= -1.", "<= -1"},
      {"n must be positive.", "> 0"},
      {"n must be non-negative.", ">= 0"},
      {"n must be in [0, 1).", ">= 0, < 1"},
      {"x must be a 3-D tensor.", "== 3"},
      {"n must be less than the limit.", "< the limit"},
      {"n must be 2 or 4.", "== 2..."},
      {"rows must be > 0, cols must be < 9.", "> 0, < 9"},
      {"n is greater than 2.", ""},
      {"n必须大于0。", "> 0"},
      {"n不能小于三。", ">= 3"},
      {"x的长度必须为3", "== 3"}};
  for (const auto &[Text, Expected] : Rows)
    EXPECT_EQ(demandsOf(Text), Expected) << Text;
}

TEST(Lexicon, KnowsAMessageThatAwaitsItsValue) {
  for (const char *Text : {"Too low, but got ", "Too low, but recieved:",
                           "Bad, but the received shape is", "不支持的模式："})
    EXPECT_TRUE(announcesValue(Text)) << Text;
  for (const char *Text : {"Too low.", "No packet was received", "I forgot"})
    EXPECT_FALSE(announcesValue(Text)) << Text;
}

} // namespace paddle_tidy::claim
