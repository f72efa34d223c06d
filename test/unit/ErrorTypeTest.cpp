#include "rewriters/ErrorType.h"
#include "test/unit/Sample.h"
#include <gtest/gtest.h>

using namespace paddle_tidy;

TEST(ErrorType, FollowsTheConditionAndTheWording) {
  const std::pair<const char *, const char *> Table[] = {
      {R"(PADDLE_ENFORCE(ctx->HasInput("X"), "m"))", "NotFound"},
      {R"(PADDLE_ENFORCE_NE(it, all.end(), "m"))", "NotFound"},
      {R"(PADDLE_ENFORCE_EQ(all.count(k), 0, "m"))", "AlreadyExists"},
      {R"(PADDLE_ENFORCE_EQ(all.count(k), 0x0, "m"))", "AlreadyExists"},
      {R"(PADDLE_ENFORCE_EQ(pthread_join(t), 0, "m"))", "External"},
      {R"(PADDLE_ENFORCE(file.is_open(), "m"))", "Unavailable"},
      {R"(PADDLE_THROW("This layout is not supported."))", "Unimplemented"},
      {R"(PADDLE_THROW("Please recompile with CUDA."))", "PreconditionNotMet"},
      {R"(PADDLE_THROW("The bias is not impl."))", "Unimplemented"},
      {R"(PADDLE_ENFORCE_EQ(r, 0, "dev_copy failed."))", "External"},
      {R"(PADDLE_ENFORCE_EQ(fwrite(p, 1, n, f), n, "Size mismatch."))",
       "External"},
      {R"(PADDLE_ENFORCE_EQ(log.write(p), n, "Size mismatch."))",
       "InvalidArgument"},
      {R"(PADDLE_ENFORCE_GE(a, b, "Not enough GPU memory."))",
       "ResourceExhausted"},
      {R"(PADDLE_ENFORCE_GT(n, 0, "The peer has closed it."))",
       "PreconditionNotMet"},
      {R"(PADDLE_THROW("Should never get here."))", "PreconditionNotMet"},
      {R"(PADDLE_ENFORCE_GT(n, 0, "The server id must be set."))",
       "InvalidArgument"},
      {R"(PADDLE_THROW("The queue is closed."))", "PreconditionNotMet"},
      {R"(PADDLE_THROW("The call timed out."))", "ExecutionTimeout"},
      {R"(PADDLE_ENFORCE_GT(ms, 0, "The timeout is 0."))", "InvalidArgument"},
      {R"(PADDLE_THROW("The timeout must be set."))", "InvalidArgument"},
      {R"(PADDLE_THROW("It already exists, so you must wait."))",
       "AlreadyExists"},
      {R"(PADDLE_ENFORCE_NOT_NULL(p, "It should already exist."))",
       "InvalidArgument"},
      {R"(PADDLE_ENFORCE(ok, "The folder must not exist."))",
       "InvalidArgument"},
      {R"(PADDLE_ENFORCE_NE(a, b, "Duplicate axes are not allowed."))",
       "InvalidArgument"},
      {R"(PADDLE_ENFORCE_LT(i, n, "The index is out of range."))",
       "OutOfRange"},
      {R"(PADDLE_ENFORCE_EQ(rank, 2, "Other ranks are not supported."))",
       "InvalidArgument"}};
  for (const auto &[Text, Type] : Table) {
    const Sample Code(Text);
    EXPECT_EQ(chooseErrorType(Code.File, Code.check()).Name.str(), Type)
        << Text;
  }
}

TEST(ErrorType, PutsAProjectsOwnRuleFirst) {
  const std::pair<const char *, const char *> Table[] = {
      {"Fatal message /REDIS/ why", "Fatal"},
      {"Fatal condition /^port, 0$/ why", "Fatal"},
      {"Fatal condition /PORT/ why", "NotFound"},
      {"Fatal scope /^net::Store$/ why", "Fatal"},
      {"Fatal scope /disk/ why", "NotFound"}};
  for (const auto &[Line, Type] : Table) {
    Sample Code(
        R"(namespace net { void Store::Open() { PADDLE_ENFORCE_GT(port, 0, "Redis is not found."); } })");
    std::string Problem;
    Code.File.TypeRules = {TypeRule::parse(Line, Problem).value()};
    EXPECT_EQ(chooseErrorType(Code.File, Code.check()).Name.str(), Type)
        << Line;
  }
}

TEST(ErrorType, RejectsARuleThatItCannotRead) {
  for (const char *Line : {"Fatal message /x/", "Fatal words /x/ why",
                           "Mishap message /x/ why", "Fatal message /(/ why"}) {
    std::string Problem;
    EXPECT_FALSE(TypeRule::parse(Line, Problem)) << Line;
    EXPECT_NE(Problem, "") << Line;
  }
}
