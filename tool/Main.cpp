#include "checks/engine/Registry.h"
#include "tool/analysis/Analysis.h"
#include "tool/analysis/QuotedMessages.h"
#include "tool/analysis/Selection.h"
#include "tool/fix/Fixer.h"
#include "tool/fix/Preview.h"
#include "tool/gate/Gate.h"
#include "tool/report/OperatorReport.h"
#include "tool/report/Report.h"
#include "tool/report/Stats.h"
#include "tool/reproduce/Reproduce.h"
#include "tool/review/Interactive.h"
#include "tool/server/Server.h"
#include "tool/support/Errors.h"
#include "tool/support/Resources.h"
#include "tool/support/Workers.h"
#include "llvm/ADT/StringExtras.h"
#include <csignal>
#include <fmt/format.h>

namespace paddle_tidy {

/// The levels that the page of \p Check gives to its findings.
static std::string levelsOf(StringRef Check) {
  const StringRef Section =
      checkPage(Check).split("\n## Level\n").second.split("\n## ").first;
  std::vector<StringRef> Names;
  for (const Level Each : AllLevels)
    if (Section.contains(("`" + nameOf(Each) + "`").str()))
      Names.push_back(nameOf(Each));
  return llvm::join(Names, " or ");
}

static ExitStatus explain(StringRef Topic) {
  for (const CheckEntry &Entry : AllChecks) {
    if (Entry.Name == Topic) {
      llvm::outs() << checkPage(Topic);
      return Clean;
    }
    if (Topic.empty())
      llvm::outs() << fmt::format("{:<32} {} Level: {}.{}\n", Entry.Name.str(),
                                  checkSummary(Entry.Name).str(),
                                  levelsOf(Entry.Name),
                                  Entry.OnByDefault ? "" : " Off by default.");
  }
  if (Topic.empty())
    return Clean;
  printError(failure("unknown check '" + Topic +
                     "'; 'paddle-tidy explain' lists the checks"));
  return Failed;
}

static llvm::Expected<Analysis> analyzeRequest(const Request &Asked) {
  llvm::Expected<Analysis> Done = Asked.What == Command::Gate
                                      ? gate::analyzeChange(Asked)
                                      : analyzeSelection(Asked);
  if (!Done)
    return Done;
  spareQuotedMessages(Asked, *Done);
  const bool ShowsFixes =
      Asked.Interactive || (!Asked.Fixes && Asked.What != Command::Stats &&
                            Asked.Format != OutputFormat::Github &&
                            Asked.Format != OutputFormat::Html);
  if (ShowsFixes)
    if (llvm::Error Wrong = completeFixes(Asked, *Done))
      return Wrong;
  return Done;
}

static void report(const Request &Asked, const Analysis &Done,
                   const std::optional<FixTotals> &Fixed) {
  if (Asked.printsFixedText())
    llvm::outs() << Done.Texts.begin()->second;
  llvm::raw_ostream &Out =
      Asked.printsFixedText() ? llvm::errs() : llvm::outs();
  if (Asked.Format == OutputFormat::Html)
    printHtml(Out, Asked, Done, Fixed);
  else if (Asked.What == Command::Stats)
    printStats(Out, Done.Files, Asked);
  else if (Asked.Format == OutputFormat::Json)
    printJson(Out, Done, Fixed);
  else if (Asked.Format == OutputFormat::Sarif)
    printSarif(Out, Done);
  else if (Asked.Format == OutputFormat::Github)
    printGithub(Out, Done.Files, Asked);
  else if (Fixed && Fixed->Patch)
    Out << *Fixed->Patch;
  else if (!Fixed || Fixed->writes())
    printText(Out, Done.Files);
  Out.flush();
  printSummary(llvm::errs(), Asked, Done, Fixed);
}

static ExitStatus followOperators(const Request &Asked) {
  llvm::Expected<bool> IsWhole = model::reportOperators(Asked);
  if (!IsWhole)
    printError(IsWhole.takeError());
  return IsWhole && *IsWhole ? Clean : Failed;
}

static ExitStatus run(const Request &Asked) {
  if (Asked.What == Command::Explain)
    return explain(Asked.Topic);
  if (Asked.What == Command::Server)
    return server::serve(Asked);
  preferHugePages();
  if (Asked.What == Command::Operator)
    return followOperators(Asked);
  if (Asked.What == Command::Reproduce)
    return reproduce(Asked);
  llvm::Expected<Analysis> Done = analyzeRequest(Asked);
  if (!Done) {
    printError(Done.takeError());
    return Failed;
  }
  if (Asked.Interactive)
    return fixInteractively(*Done);
  std::optional<FixTotals> Fixed;
  if (Asked.Fixes) {
    if (llvm::Error Wrong = fix(Asked, *Done).moveInto(Fixed)) {
      printError(std::move(Wrong));
      return Failed;
    }
  }
  report(Asked, *Done, Fixed);
  if (Done->Incomplete)
    return Failed;
  if (Done->IsOfStoredVersion && Fixed && !Fixed->Edits.empty()) {
    llvm::errs() << "The index still has these faults; stage the fixes with "
                    "'git add'.\n";
    return FindingsRemain;
  }
  return Asked.What != Command::Stats && Totals(Done->Files).Findings > 0
             ? FindingsRemain
             : Clean;
}

} // namespace paddle_tidy

/// It may allocate nothing.
[[noreturn]] static void stopForLackOfMemory() {
  std::fputs("paddle-tidy: error: out of memory\n", stderr);
  std::_Exit(paddle_tidy::Failed);
}

// NOLINTNEXTLINE(bugprone-exception-escape): fmt throws only for a bad format.
int main(int Count, char **Arguments) {
  using namespace paddle_tidy;
  const std::variant<Request, int> Parsed = parseCommandLine(Count, Arguments);
  if (const int *Status = std::get_if<int>(&Parsed))
    return *Status;
  // A limit on file size is then an error like a full disk, not our end.
  std::signal(SIGXFSZ, SIG_IGN);
  std::set_new_handler(stopForLackOfMemory);
  llvm::install_bad_alloc_error_handler(
      [](void *, const char *, bool) { stopForLackOfMemory(); });
  const ExitStatus Status = run(*std::get_if<Request>(&Parsed));
  llvm::outs().flush();
  // To free all that is known of a tree would take a twentieth of a warm run.
  if (!llvm::outs().has_error())
    std::_Exit(Status);
  printError(
      failure("cannot write the report: " + llvm::outs().error().message()));
  llvm::outs().clear_error();
  return Failed;
}
