#include "matchers/syntax/TextSearch.h"
#include <gtest/gtest.h>

using namespace paddle_tidy;

TEST(TextSearch, FindsAWordAtEveryPlace) {
  for (const std::string Word :
       {"a", "ab", "aba", "a\xFF longer than sixteen b"})
    for (size_t Before = 0; Before < 150; ++Before)
      for (size_t After = 0; After < 100; After += 7) {
        std::string Text(Before, 'b');
        Text.append(Word).append(After, 'b').append(Word);
        EXPECT_EQ(findIn(Text, Word), Before) << Text;
      }
}

TEST(TextSearch, TakesNoWordThatIsOnlyAlikeOrCutOff) {
  for (size_t Before = 0; Before < 150; ++Before) {
    const std::string Text = std::string(Before, ' ') + "ChECK CHECK";
    EXPECT_FALSE(holdsAny(llvm::StringRef(Text).drop_back(), {"CHECK", "x"}));
    EXPECT_TRUE(holdsAny(Text, {"x", "CHECK"}));
  }
}

TEST(TextSearch, GivesWhatFollowsEachWordUpToTheNext) {
  using Texts = std::vector<llvm::StringRef>;
  EXPECT_EQ(textsAfter("x void a(); void void b", "void "),
            Texts({"a(); ", "", "b"}));
  EXPECT_EQ(textsAfter("avoid", "void "), Texts());
}
