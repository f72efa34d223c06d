#include "matchers/syntax/Numbers.h"
#include <gtest/gtest.h>

using namespace paddle_tidy;

static std::optional<Number> read(StringRef Code) {
  const Tokens Source(Code);
  return numberAt(Source, {0, Source.size()});
}

TEST(Numbers, AreReadAsTheCompilerReadsThem) {
  const std::tuple<const char *, bool, std::optional<long long>> Table[] = {
      {"10", false, 10},
      {"010", false, 8},
      {"0x0", false, 0},
      {"0b101", false, 5},
      {"00UL", false, 0},
      {"1'000", false, 1000},
      {"-0x1f", false, -31},
      {"0xE", false, 14},
      {"2.f", true, 2},
      {"1e3", true, 1000},
      {"0x1p4", true, 16},
      {"0.5", true, std::nullopt},
      {"18446744073709551615u", false, std::nullopt}};
  for (const auto &[Code, IsFloating, Whole] : Table) {
    ASSERT_TRUE(read(Code)) << Code;
    EXPECT_EQ(read(Code)->IsFloating, IsFloating) << Code;
    EXPECT_EQ(read(Code)->Whole, Whole) << Code;
  }
}

TEST(Numbers, AreNothingElse) {
  for (const char *Code :
       {"08", "0x", "1.2.3", "10_ms", "n", "1 + 1", "'1'", "-", ""})
    EXPECT_FALSE(read(Code)) << Code;
}
