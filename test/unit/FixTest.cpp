#include "rewriters/Fix.h"
#include <gtest/gtest.h>

using namespace paddle_tidy;

TEST(Fix, IsWithheldIfItsEditsOverlap) {
  const Fix Made = Fix::safe({{{2, 5}, "b"}, {{0, 3}, "a"}});
  EXPECT_EQ(Made.kind(), FixKind::None);
  EXPECT_TRUE(Made.edits().empty());
}

TEST(Fix, GainsNothingOnceWithheld) {
  const Fix None = Fix::withheld("why")
                       .withEdits({{{0, 1}, "a"}})
                       .withRemark("how")
                       .withRecheck();
  EXPECT_TRUE(None.edits().empty() && None.remark().empty());
  EXPECT_FALSE(None.needsRecheck() || None.isPostponed());
}

TEST(Fix, WaitsForASaferOrAnEarlierOne) {
  const Fix Front = Fix::safe({{{0, 2}, "X"}});
  const Fix Middle = Fix::safe({{{1, 3}, "Y"}});
  const Fix Back = Fix::safe({{{3, 4}, "Z"}});
  const Fix Risky = Fix::unsafe({{{3, 4}, "?"}}, "risk");
  const std::tuple<Fix, Fix, const char *, bool, bool> Table[] = {
      {Front, Back, "XcZ", false, false},
      {Front, Middle, "Xcd", false, true},
      {Front, Front, "Xcd", false, false},
      {Risky, Front, "Xcd", true, false},
      {Risky, Fix::withheld("why"), "abc?", false, false}};
  for (auto [First, Second, Text, FirstWaits, SecondWaits] : Table) {
    EXPECT_EQ(applyEdits("abcd", {0, 4}, joinFixes({&First, &Second})), Text);
    EXPECT_EQ(First.isPostponed(), FirstWaits) << Text;
    EXPECT_EQ(Second.isPostponed(), SecondWaits) << Text;
  }
}
