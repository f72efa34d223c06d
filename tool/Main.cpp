#include "checks/Registry.h"
#include "tool/Analysis.h"
#include "tool/Diff.h"
#include "tool/Errors.h"
#include "tool/Fixer.h"
#include "tool/Paths.h"
#include "tool/Report.h"
#include "tool/Resources.h"
#include <fmt/format.h>

namespace paddle_tidy {

static ExitStatus explain(StringRef Topic) {
  for (const CheckEntry &Entry : AllChecks) {
    const StringRef Page = resource((Entry.Name + ".md").str());
    if (Entry.Name == Topic) {
      llvm::outs() << Page;
      return Clean;
    }
    // A page has a title, then a summary of one line.
    if (Topic.empty())
      llvm::outs() << fmt::format(
          "{:<24}{}{}\n", Entry.Name.str(),
          Page.split("\n\n").second.split('\n').first.str(),
          Entry.OnByDefault ? "" : " Off by default.");
  }
  if (Topic.empty())
    return Clean;
  printError(failure("unknown check '" + Topic +
                     "'; 'paddle-tidy explain' lists the checks"));
  return Failed;
}

static FixTotals fix(const Request &Asked, Analysis &Done) {
  FixTotals Fixed;
  if (Asked.Diff)
    Fixed.Patch.emplace();
  for (CheckedFile &File : Done.Files) {
    const size_t Mended =
        llvm::count_if(File.Result.Findings, [&](const Finding &Found) {
          return isApplied(Found, Asked.Unsafe);
        });
    if (Mended == 0)
      continue;
    if (Fixed.Patch) {
      *Fixed.Patch += unifiedDiff(displayPath(File.Path), File.Text,
                                  editsToApply(File, Asked.Unsafe));
    } else if (llvm::Error Wrong = applyFixes(File, Asked.Unsafe)) {
      printError(std::move(Wrong));
      Done.Incomplete = true;
      continue;
    }
    Fixed.Findings += Mended;
    ++Fixed.Files;
  }
  return Fixed;
}

static ExitStatus run(const Request &Asked) {
  if (Asked.What == Command::Explain)
    return explain(Asked.Topic);
  llvm::Expected<Analysis> Done = analyze(Asked);
  if (!Done) {
    printError(Done.takeError());
    return Failed;
  }
  std::optional<FixTotals> Fixed;
  if (Asked.What == Command::Fix)
    Fixed = fix(Asked, *Done);
  if (Asked.Format == OutputFormat::Json)
    printJson(llvm::outs(), Done->Files, Fixed);
  else if (Fixed && Fixed->Patch)
    llvm::outs() << *Fixed->Patch;
  else
    printText(llvm::outs(), Done->Files);
  llvm::outs().flush();
  const Totals Counts(Done->Files);
  printSummary(llvm::errs(), Counts, Done->FilesParsed, Fixed);
  if (Done->Incomplete)
    return Failed;
  return Counts.Findings > 0 ? FindingsRemain : Clean;
}

} // namespace paddle_tidy

int main(int Count, char **Arguments) {
  using namespace paddle_tidy;
  const std::variant<Request, int> Parsed = parseCommandLine(Count, Arguments);
  if (const int *Status = std::get_if<int>(&Parsed))
    return *Status;
  const ExitStatus Status = run(*std::get_if<Request>(&Parsed));
  llvm::outs().flush();
  if (!llvm::outs().has_error())
    return Status;
  printError(
      failure("cannot write the report: " + llvm::outs().error().message()));
  llvm::outs().clear_error();
  return Failed;
}
