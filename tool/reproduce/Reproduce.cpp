#include "tool/reproduce/Reproduce.h"

#include "checks/engine/Registry.h"
#include "matchers/syntax/FileKinds.h"
#include "tool/analysis/Analysis.h"
#include "tool/analysis/SourceFinder.h"
#include "tool/config/Settings.h"
#include "tool/reproduce/PublicCalls.h"
#include "tool/reproduce/TestFiles.h"
#include "tool/reproduce/TestReport.h"
#include "llvm/Support/FileSystem.h"

namespace paddle_tidy {

/// The globs that turn off each check that never has a witness.
static llvm::Expected<std::string> withoutOtherChecks() {
  SettingsFinder Everything("*");
  llvm::Expected<const Settings *> All = Everything.find("");
  if (!All)
    return All.takeError();
  std::string Globs;
  for (const CheckEntry &Entry : AllChecks)
    if (llvm::none_of((*All)->Review.OfBreaches, [&](const BreachRule *Each) {
          return Each->rule().name() == Entry.Name;
        }))
      Globs += (",-" + Entry.Name).str();
  return Globs;
}

static llvm::Expected<Analysis> search(Request Asked) {
  llvm::Expected<std::string> Others = withoutOtherChecks();
  if (!Others)
    return Others.takeError();
  Asked.Checks += *Others;
  llvm::Expected<SourceListing> Found = findSourceFiles(Asked.Paths);
  if (!Found)
    return Found.takeError();
  llvm::erase_if(Found->Paths, isPython);
  llvm::Expected<Analysis> Done =
      analyze(Asked, {Found->Paths, {}, Found->Named});
  if (Done)
    Done->Incomplete |= Found->Incomplete;
  return Done;
}

static llvm::Expected<ExitStatus> writeAndRun(const Request &Asked) {
  // The search may take minutes, so what can be wrong is tried first.
  const std::string Directory =
      joinPath(workingDirectory(), Asked.TestDirectory);
  if (llvm::sys::fs::exists(Directory) &&
      !llvm::sys::fs::is_directory(Directory))
    return failure("--output: " + Asked.TestDirectory + " is not a directory");
  const bool Runs = !Asked.TestPython.empty();
  if (Runs)
    if (llvm::Error Wrong = tryPaddle(Asked))
      return Wrong;
  llvm::Expected<Analysis> Done = search(Asked);
  if (!Done)
    return Done.takeError();

  std::vector<TestCase> Tests;
  std::vector<TestCase> Uncallable;
  for (const CheckedFile &File : Done->Files) {
    const Lines Text(File.Text);
    for (const Finding &Found : File.Result.Findings)
      (Found.Witness.Callee.empty() ? Uncallable : Tests)
          .push_back({&File, &Found, Text.positionOf(Found.Bytes.Begin)});
  }
  if (llvm::Error Wrong = findPublicCalls(Asked, Tests))
    return Wrong;
  if (llvm::Error Wrong = writeTests(Directory, Tests))
    return Wrong;
  std::vector<TestResult> Results;
  if (Runs)
    if (llvm::Error Wrong = runTests(Asked, Tests).moveInto(Results))
      return Wrong;
  printTests(*Done, Tests, Results, Uncallable);

  if (Done->Incomplete)
    return Failed;
  if (!Runs)
    return Tests.empty() && Uncallable.empty() ? Clean : FindingsRemain;
  const auto HasFailed = [](const TestResult &Each) {
    return Each.Judged == TestResult::Verdict::Failed;
  };
  return llvm::any_of(Results, HasFailed) ? FindingsRemain : Clean;
}

ExitStatus reproduce(const Request &Asked) {
  llvm::Expected<ExitStatus> Status = writeAndRun(Asked);
  if (Status)
    return *Status;
  printError(Status.takeError());
  return Failed;
}

} // namespace paddle_tidy
