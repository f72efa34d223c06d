#include "tool/reproduce/TestReport.h"

#include "tool/support/LogText.h"
#include "tool/support/Paths.h"
#include <fmt/format.h>
#include <set>

namespace paddle_tidy {

static constexpr std::array Verdicts{"failed", "passed", "skipped"};

static std::string counted(size_t Number, const char *Noun) {
  return fmt::format("{} {}{}", Number, Noun, Number == 1 ? "" : "s");
}

static std::string placeOf(const TestCase &Test) {
  return fmt::format("{}:{}:{}", logPath(displayPath(Test.File->Path)),
                     Test.At.Line, Test.At.Column);
}

static std::string inWords(const TestResult &Result) {
  return fmt::format(
      "{}: {}{}", Verdicts[static_cast<size_t>(Result.Judged)],
      logText(Result.Outcome),
      Result.Detail.empty() ? "" : " (" + logText(Result.Detail) + ")");
}

/// As in "3 failed (2 died, 1 hung), 0 passed, 0 skipped".
static std::string tally(llvm::ArrayRef<TestResult> Results) {
  std::vector<std::string> Parts;
  for (const auto [Index, Name] : llvm::enumerate(Verdicts)) {
    std::map<std::string, size_t> ByOutcome;
    for (const TestResult &Each : Results)
      if (static_cast<size_t>(Each.Judged) == Index)
        ++ByOutcome[Each.Outcome];
    size_t Total = 0;
    std::vector<std::string> Kinds;
    for (const auto &[Outcome, Number] : ByOutcome) {
      Total += Number;
      Kinds.push_back(fmt::format("{} {}", Number, logText(Outcome)));
    }
    Parts.push_back(
        fmt::format("{} {}{}", Total, Name,
                    Kinds.empty() ? "" : " (" + llvm::join(Kinds, ", ") + ")"));
  }
  return llvm::join(Parts, ", ");
}

static void printSearch(llvm::raw_ostream &Out, const Analysis &Done) {
  std::set<StringRef> Lost;
  for (const model::Loss &Each : Done.Losses)
    Lost.insert(Each.Operator);
  Out << "Ran the source of " << counted(Done.Operators, "operator");
  if (!Lost.empty())
    Out << ", and could not follow " << Lost.size()
        << " to the end on some device";
  Out << ".\n";
}

void printTests(const Analysis &Done, llvm::ArrayRef<TestCase> Tests,
                llvm::ArrayRef<TestResult> Results,
                llvm::ArrayRef<TestCase> Uncallable) {
  size_t Public = 0;
  size_t Large = 0;
  for (const auto [Index, Test] : llvm::enumerate(Tests)) {
    const bool IsLarge = Test.Found->Witness.IsLarge;
    Public += !Test.PublicCall.empty();
    Large += IsLarge;
    llvm::outs() << placeOf(Test) << ": " << logText(displayPath(Test.Path));
    if (!Results.empty())
      llvm::outs() << " " << inWords(Results[Index]);
    else if (IsLarge)
      llvm::outs() << " needs more memory";
    llvm::outs() << '\n';
  }
  for (const TestCase &Each : Uncallable)
    llvm::outs() << placeOf(Each) << ": no test: "
                 << (Each.Found->Operator.empty()
                         ? "the finding has no witness"
                         : "Python cannot call this entry of '" +
                               logText(Each.Found->Operator) + "'")
                 << " [" << Each.Found->Check << "]\n";
  llvm::outs().flush();

  llvm::raw_ostream &Out = llvm::errs();
  printSearch(Out, Done);
  Out << "Wrote " << counted(Tests.size(), "test") << " for "
      << counted(Tests.size() + Uncallable.size(), "finding");
  if (!Tests.empty())
    Out << ", " << Public << " through a public function";
  Out << ".\n";
  if (!Uncallable.empty())
    Out << "No test for " << counted(Uncallable.size(), "finding")
        << ", whose entry Python cannot call; 'paddle-tidy check' names the "
           "input.\n";
  if (Large > 0)
    Out << counted(Large, "test") << " of tens of GiB or more will run only if "
        << LargeTestsVariable << " is set.\n";
  if (!Results.empty())
    Out << tally(Results) << ".\n";
  if (llvm::any_of(Results, [](const TestResult &Each) {
        return Each.Judged == TestResult::Verdict::Passed;
      }))
    Out << "A test passes if that Paddle has the guard, but also if a later "
           "check refuses the input.\n";
}

} // namespace paddle_tidy
