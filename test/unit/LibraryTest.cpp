#include "matchers/run/Library.h"
#include <gtest/gtest.h>

using namespace paddle_tidy::model;

static bool hasGap(const Node &Code) {
  return Code.is(Op::Gap) || llvm::any_of(Code.Parts, hasGap);
}

// No compiler reads the library, and an error in it would lose runs unseen.
TEST(Library, LowersWithNoGap) {
  const Unit Lowered = lowerLibrary();
  EXPECT_GT(Lowered.size(), 300U);
  for (const Definition &Each : Lowered)
    EXPECT_FALSE(Each.What == Definition::Kind::Function && hasGap(Each.Code))
        << Each.File.text().str() << ":" << Each.Code.At.Line;
}
