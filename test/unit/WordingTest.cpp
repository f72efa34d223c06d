#include "checks/wording/Slip.h"
#include "matchers/calls/Claims.h"
#include "test/unit/Sample.h"
#include <gtest/gtest.h>

namespace paddle_tidy::claim {

namespace {
/// The body of a function, and the evidence against its last check.
struct Row {
  const char *Body;
  std::optional<Ground> Why;
};
} // namespace

static void expectGrounds(Topic What, llvm::ArrayRef<Row> Rows) {
  for (const Row &Each : Rows) {
    const Sample Given(
        std::string("void F(T x, T y, int n, int axis, int groups) {\n") +
        Each.Body + "\n}");
    const Reading *Claim = readingOf(Given.File, *Given.File.Calls.back());
    ASSERT_NE(Claim, nullptr) << Each.Body;
    const std::optional<Slip> Wrong = judge(What, *Claim);
    EXPECT_EQ(Wrong ? std::optional(Wrong->Why) : std::nullopt, Each.Why)
        << Each.Body;
  }
}

TEST(Wording, Contradictions) {
  expectGrounds(
      Topic::Contradiction,
      {{R"(PD_CHECK(n > 0, "n must be negative.");)", Ground::OtherRelation},
       {R"(PD_CHECK(n == 4, "n must be 3.");)", Ground::OtherNumber},
       {R"(PD_CHECK(n + 1 >= 1, "n must be above 1.");)", Ground::OtherNumber},
       {R"(PD_CHECK(x.dims()[0] == y.dims()[0], "x must not be null.");)",
        Ground::OtherTest},
       {R"(PD_CHECK(x == "a" || x == "b", "x must be 'a' or 'c'.");)",
        Ground::OtherChoice},
       {R"(PD_CHECK(x < y, "x = ", y, ", y = ", x);)", Ground::SwappedLabels},
       {R"(PD_CHECK(n == 4, "Expected ", n, ", but got ", 4);)",
        Ground::SwappedSides},
       {R"(PD_CHECK(n > 0, "n must be at least 1.");)", {}},
       {R"(if (n != 0) { PD_CHECK(n >= 0, "n must be positive."); })", {}},
       {R"(int last = n - 1; PD_CHECK(last >= 1, "It must be at least 2.");)",
        {}}});
}

TEST(Wording, Values) {
  expectGrounds(
      Topic::WrongValue,
      {{R"(PD_CHECK(x == y, "x is ", x, ", y is ", x);)", Ground::PrintedTwice},
       {R"(PD_CHECK(x[1] == 3, "Bad, but got ", x[2]);)", Ground::OtherItem},
       {R"(PD_CHECK(x.dims().size() == 2, "rank = ", x.dims().size(),
                    ", shape = [", x.dims().size(), "]");)",
        Ground::RankAsShape},
       {R"(PD_CHECK(axis > 0, "Too low: ", axis);
           PD_CHECK(groups > 0, "Too low: ", axis);)",
        Ground::CopiedValue},
       {R"(PD_CHECK(x.size() == 2, "Bad, but got ", y.size());)",
        Ground::MirroredValue},
       {R"(PD_CHECK(axis % 2 == 0, "It is odd.");
           PD_CHECK(x.size() > 1, "It is short, but got ", axis);)",
        Ground::NeighboursValue},
       {R"(PD_CHECK(groups > 0, "Here groups = ", x.size());)",
        Ground::LabelledValue},
       {R"(PD_CHECK(groups > 0, "Bad, but received ", x.size());)",
        Ground::ReceivedValue},
       {R"(PD_CHECK(axis > n, "Bad, but received axis = ", axis);
           PD_CHECK(groups > n, "Bad, but received axis = ", groups);)",
        Ground::OtherLabel},
       {R"(PD_CHECK(groups > 0, "Here groups = ", axis, " of ", groups);)",
        Ground::LabelledValue},
       {R"(auto row = x[0]; PD_CHECK(row.size() > 1, "It is short.");
           PD_CHECK(x.size() == 2, "Bad, but got ", row.size());)",
        Ground::NeighboursValue},
       {R"(int rank = x.size(); PD_CHECK(x[0] > 1, "It is low.");
           PD_CHECK(rank == 2, "Bad, but rank = ", x);)",
        Ground::LabelledValue},
       {R"(PD_CHECK(axis > 0, "It is low.");
           PD_CHECK(IsOpen(y), "It is shut: ", axis);)",
        Ground::NeighboursValue},
       {R"(PD_CHECK(axis > 0, "It is low.");
           PD_CHECK(groups > n, "Bad, but axis: ", groups, ", n: ", n);)",
        Ground::OtherLabel},
       {R"(int w = x[1]; PD_CHECK(x[0] > 1, "It is low.");
           PD_CHECK(w > 1, "Bad, but x's width = ", w);)",
        {}},
       {R"(PD_CHECK(n > 0, "It is low.");
           PD_CHECK(y != nullptr, "The y of ", n, " is null.");)",
        {}},
       {R"(PD_CHECK(y.size() > 0, "It is empty.");
           PD_CHECK(x.size() > 1, "The x ", y.name(), " has only ", x.size());)",
        Ground::NeighboursValue},
       {R"(int rank = x.size(); PD_CHECK(rank == 2, "Got ", x.size());)", {}},
       {R"(PD_CHECK(x[n] > 0, "The item ", n, " is too low.");)", {}}}
      // namespace paddle_tidy::claim
  );
}

TEST(Wording, Names) {
  expectGrounds(
      Topic::WrongName,
      {{R"(PD_CHECK(axis > 0, "axis must be positive.");
           PD_CHECK(groups > 0, "axis must be positive.");)",
        Ground::CopiedName},
       {R"(PD_CHECK(axis % 2 == 0, "It is odd.");
           PD_CHECK(groups > 0, "axis must be positive.");)",
        Ground::NeighboursName},
       {R"(PD_CHECK(groups > 0, "axis must be positive.");)",
        Ground::OtherParameter},
       {R"(PD_CHECK(out_height > 0, "Output_height must be set.");
           PD_CHECK(out_width > 0, "Output_height must be set.");)",
        Ground::CopiedWord},
       {R"(PD_CHECK(x.dims() == y.dims(), "'x' must equal 'x'.");)",
        Ground::NamedTwice},
       {R"(PD_CHECK(OpenFile(x) == 0, "OpenFile failed.");
           PD_CHECK(ReadFile(x) == 0, "OpenFile failed.");)",
        Ground::OtherCall},
       {R"(PD_CHECK(axis > 0, "It is low."); PD_CHECK(axis > 0, "It is low.");)",
        Ground::RepeatedCheck},
       {R"(PD_CHECK(axis % 2 == 0, "It is odd.");
           PD_CHECK(groups == 1, "Sorry, we only support axis == 1 for now, as the library has no other kernel.");)",
        Ground::QuotedCode},
       {R"(PD_CHECK(n > 0, "It is low.");
           PD_CHECK(axis || groups, "Give one of n and groups.");)",
        Ground::NeighboursName},
       {R"(PD_CHECK(x.size() > 0, "It is empty.");
           auto first_row = x[0]; PD_CHECK(first_row > 0, "It is low.");
           PD_CHECK(x.size() == 2, "first_row must be a pair.");)",
        Ground::NeighboursName},
       {R"(PD_CHECK(x.size() > 0, "It is empty.");
           auto row = x[0]; PD_CHECK(row > 0, "x must have only positive items.");)",
        {}},
       {R"(PD_CHECK(axis > 0, "It is low.");
           PD_CHECK(n == 1, "It cannot be split with axis == 1.");)",
        {}},
       {R"(PD_CHECK(groups > 0, "It is low.");
           PD_CHECK(x.size() == 2, "Give [n, groups], not ", x.size());)",
        {}},
       {R"(PD_CHECK(pool_ != nullptr, "Required pool_ is missing.");
           PD_CHECK(host_pool_ != nullptr, "Required pool_ is missing.");)",
        Ground::CopiedName},
       {R"(PD_CHECK(row_map.size() > 0, "It is empty.");
           PD_CHECK(y.count(n) == 1, "Sorry, but ", n, " is not in row_map.");)",
        Ground::NeighboursName},
       {R"(PD_CHECK(n > 0, "{axis} is low.");)", {}},
       {R"(PD_CHECK(groups > 0, "When axis is 0, it must be positive.");)",
        {}}});
}

TEST(Wording, ChecksThatCannotFail) {
  expectGrounds(
      Topic::Futility,
      {{R"(PD_THROW("No."); PD_CHECK(n > 0, "Low.");)", Ground::AfterThrow},
       {R"(PD_CHECK(x != NAN, "No number.");)", Ground::ComparedWithNan},
       {R"(PD_CHECK(n != 1 || n != 2, "Bad.");)", Ground::ExclusiveTests},
       {R"(std::vector<int> v(n); PD_CHECK(v.size() == n, "Bad.");)",
        Ground::JustBuilt},
       {R"(std::vector<int> v(n); Fill(&v); PD_CHECK(v.size() == n, "Bad.");)",
        {}},
       {R"(if (x) PD_THROW("No."); PD_CHECK(n > 0, "Low.");)", {}}});
}

} // namespace paddle_tidy::claim
