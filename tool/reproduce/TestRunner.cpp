#include "tool/reproduce/TestRunner.h"

#include "tool/support/Encoding.h"
#include "tool/support/Errors.h"
#include "tool/support/Paths.h"
#include "tool/support/Process.h"
#include "tool/support/ProgressBar.h"
#include "tool/support/Resources.h"
#include "tool/support/Workers.h"
#include <csignal>
#include <cstring>
#include <fmt/format.h>
#include <unistd.h>

namespace paddle_tidy {

using Verdict = TestResult::Verdict;

static TestResult hung(const Request &Asked) {
  return {Verdict::Failed, "hung",
          fmt::format("ended after {} s", Asked.TestSeconds)};
}

static TestResult resultOf(const Request &Asked, const ProcessResult &Ended) {
  if (Ended.Status == -SIGALRM)
    return hung(Asked);
  // What a wrapper script prints may come first.
  const auto [Before, Reply] = StringRef(Ended.Output).split("<started>");
  const bool HasStarted = Before.size() < Ended.Output.size();
  Decoder In(Reply);
  TestResult Told{static_cast<Verdict>(In.number()), In.text().str(),
                  In.text().str()};
  if (Ended.Status == 0 && !In.failed())
    return Told;
  const std::string End = Ended.Status < 0
                              ? fmt::format("signal {}, {}", -Ended.Status,
                                            strsignal(-Ended.Status))
                              : fmt::format("exit status {}", Ended.Status);
  if (HasStarted)
    return {Verdict::Failed, "died", In.failed() ? End : End + ", at exit"};
  const StringRef Errors = StringRef(Ended.Errors).rtrim();
  return {Verdict::Failed, "did not start",
          Errors.empty() || Ended.Status < 0
              ? End
              : Errors.substr(Errors.rfind('\n') + 1).str()};
}

/// \p Test are the last words for run_test.py.
static TestResult runOne(const Request &Asked,
                         llvm::ArrayRef<std::string> Test) {
  ProcessRequest Command{{Asked.TestPython, "-B", "-",
                          std::to_string(Asked.TestSeconds),
                          std::to_string(Asked.TestGiB)},
                         workingDirectory(),
                         resource("run_test.py")};
  llvm::append_range(Command.Words, Test);
  llvm::Expected<ProcessResult> Ended = runProcess(Command);
  if (!Ended)
    return {Verdict::Failed, "did not start",
            llvm::toString(Ended.takeError())};
  return resultOf(Asked, *Ended);
}

static llvm::Expected<std::vector<TestResult>>
runAll(const Request &Asked, llvm::ArrayRef<std::vector<std::string>> Tests) {
  // A test ends itself by an alarm. This is for one that ignores it.
  constexpr unsigned GraceSeconds = 2;
  auto Pool = Workers::create(Asked.Jobs, Asked.TestSeconds + GraceSeconds);
  if (!Pool)
    return Pool.takeError();
  Workers &Running = **Pool;
  ProgressBar Bar(Tests.size());
  if (const std::optional<size_t> Id = Running.branch(
          Tests.size(), [&] { Bar.show(Running.submitted()); })) {
    Running.submit(*Id, "");
    const TestResult Result = runOne(Asked, Tests[*Id]);
    Encoder Out;
    Out.number(static_cast<size_t>(Result.Judged));
    Out.text(Result.Outcome);
    Out.text(Result.Detail);
    Running.submit(*Id, Out.Bytes);
    _exit(0);
  }
  std::vector<TestResult> Results(
      Tests.size(), {Verdict::Failed, "did not start", "no process was free"});
  for (const auto &[Id, Bytes] : Running.collect()) {
    Decoder In(Bytes);
    Results[Id] = Bytes.empty() ? hung(Asked)
                                : TestResult{static_cast<Verdict>(In.number()),
                                             In.text().str(), In.text().str()};
  }
  return Results;
}

llvm::Error tryPaddle(const Request &Asked) {
  const std::vector<std::string> NoTest;
  llvm::Expected<std::vector<TestResult>> Tried = runAll(Asked, NoTest);
  if (!Tried)
    return Tried.takeError();
  if (Tried->front().Judged == Verdict::Passed)
    return llvm::Error::success();
  return failure(fmt::format(
      "--python: {} cannot import numpy and paddle in {} s and {} GiB: {}",
      Asked.TestPython, Asked.TestSeconds, Asked.TestGiB,
      Tried->front().Detail));
}

llvm::Expected<std::vector<TestResult>>
runTests(const Request &Asked, llvm::ArrayRef<TestCase> Tests) {
  std::vector<std::vector<std::string>> Words;
  Words.reserve(Tests.size());
  for (const TestCase &Test : Tests)
    Words.push_back({Test.Found->Witness.Backend, Test.Path});
  return runAll(Asked, Words);
}

} // namespace paddle_tidy
