#include "matchers/calls/Call.h"
#include <gtest/gtest.h>

using namespace paddle_tidy;

TEST(Relation, MirroredAndNegatedAgreeWithArithmetic) {
  for (const Relation Kind : AllRelations)
    for (const int Left : {-1, 0, 1}) {
      const bool Holds = holdsBetween(Left, Kind, 0);
      EXPECT_EQ(holdsBetween(0, mirrored(Kind), Left), Holds);
      EXPECT_NE(holdsBetween(Left, negated(Kind), 0), Holds);
    }
}

TEST(Relation, BoundsRefuseOneSideOnly) {
  for (const Relation Kind : AllRelations) {
    const bool TakesLower = holdsBetween(-1, Kind, 0);
    const bool TakesHigher = holdsBetween(1, Kind, 0);
    EXPECT_EQ(isUpperBound(Kind), TakesLower && !TakesHigher);
    EXPECT_EQ(isLowerBound(Kind), TakesHigher && !TakesLower);
    EXPECT_EQ(isEquality(Kind), TakesLower == TakesHigher);
  }
}

TEST(Relation, ConvertsBothWays) {
  for (const Relation Kind : AllRelations) {
    EXPECT_EQ(relationForOperator(operatorOf(Kind)), Kind);
    EXPECT_EQ(relationOf(macroFor(Kind)), Kind);
  }
  EXPECT_EQ(relationForOperator("<="), Relation::LessEqual);
  EXPECT_EQ(macroName(macroFor(Relation::LessEqual)), "PADDLE_ENFORCE_LE");
  EXPECT_FALSE(relationForOperator("<=>"));
  EXPECT_FALSE(relationOf(Macro::NotNull));
}
