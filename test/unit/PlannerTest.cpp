#include "rewriters/Planner.h"
#include "test/unit/Sample.h"
#include <gtest/gtest.h>

using namespace paddle_tidy;

namespace {
struct Row {
  const char *Path;
  const char *Before;
  Wishes Asked;
  /// The code after the fix, or a part of the reason for none.
  const char *Result;
};
} // namespace

TEST(Planner, JoinsTheRepairsOfACall) {
  const Row Table[] = {
      {"a.cc",
       R"(PADDLE_ENFORCE(a < b, "m");)",
       {{Repair::AddType}, {}, ""},
       R"(PADDLE_ENFORCE(a < b, errors::InvalidArgument("m"));)"},
      {"a.cc",
       R"(PADDLE_ENFORCE(a < b, "m");)",
       {{Repair::AddType, Repair::MoveMacro}, {}, ""},
       R"(PADDLE_ENFORCE_EQ(static_cast<bool>(a < b), true, errors::InvalidArgument("m"));)"},
      // nvcc takes a typed error only in another macro.
      {"a.cu",
       "PADDLE_ENFORCE(a < b);",
       {{Repair::AddType}, {}, ""},
       R"(PADDLE_ENFORCE_EQ(static_cast<bool>(a < b), true, errors::InvalidArgument("Expected a to be less than b."));)"},
      {"a.cc",
       "PADDLE_ENFORCE_GT(n, 0);",
       {{Repair::AddType}, {}, ""},
       R"(PADDLE_ENFORCE_GT(n, 0, errors::InvalidArgument("Expected n to be greater than 0."));)"},
      {"a.cc",
       R"(PADDLE_ENFORCE(false, "m");)",
       {{Repair::MoveMacro}, {}, ""},
       R"(PADDLE_THROW("m");)"}};
  for (const Row &Each : Table) {
    const Sample Code(Each.Before, Each.Path);
    const std::map<Repair, Fix> Planned =
        planRepairs(Code.File, Code.check(), Each.Asked);
    EXPECT_EQ(Planned.size(), Each.Asked.Wanted.size());
    for (const auto &[What, Made] : Planned) {
      EXPECT_EQ(Made.kind(), FixKind::Safe) << Each.Before;
      EXPECT_EQ(Code.after(Made.edits()), Each.Result);
    }
  }
}

TEST(Planner, SaysWhyItWithholdsOne) {
  const Row Table[] = {{"a.cu",
                        R"(PADDLE_ENFORCE(a < b, "m");)",
                        {{Repair::AddType}, {Repair::MoveMacro}, ""},
                        "paddle-bare-enforce is suppressed"},
                       {"a.cc",
                        "PADDLE_ENFORCE_GT(n, 0);",
                        {{Repair::AddType}, {Repair::WriteMessage}, ""},
                        "paddle-missing-message is suppressed"},
                       {"a.cc",
                        R"(PADDLE_ENFORCE(0 < a < b, "m");)",
                        {{Repair::MoveMacro}, {}, "chained"},
                        "chained"},
                       {"a.cc",
                        R"(PADDLE_ENFORCE(Run(), "m");)",
                        {{Repair::MoveMacro}, {}, ""},
                        "type is unknown"},
                       {"a.cc",
                        R"(PADDLE_ENFORCE_EQ(a, b, "%d");)",
                        {{Repair::AppendValues}, {}, ""},
                        "already disagree"},
                       {"a.cc",
                        "PADDLE_THROW();",
                        {{Repair::WriteMessage}, {}, ""},
                        "only the author"},
                       {"a.pb.cc",
                        R"(PADDLE_THROW("m");)",
                        {{Repair::AddType}, {}, ""},
                        "generated"}};
  for (const Row &Each : Table) {
    const Sample Code(Each.Before, Each.Path);
    const Fix Made =
        planRepairs(Code.File, Code.check(), Each.Asked).begin()->second;
    EXPECT_EQ(Made.kind(), FixKind::None) << Each.Before;
    EXPECT_TRUE(StringRef(Made.reason()).contains(Each.Result))
        << Made.reason();
  }
}
