#include "tool/report/Summary.h"

#include "checks/engine/Suppressions.h"
#include "matchers/syntax/FileKinds.h"
#include "tool/report/Advice.h"
#include "tool/support/LogText.h"
#include "llvm/Support/raw_ostream.h"
#include <fmt/format.h>

namespace paddle_tidy {

Totals::Totals(llvm::ArrayRef<CheckedFile> Files) {
  for (const CheckedFile &File : Files) {
    Calls += File.Result.Calls;
    FunctionsUnread += File.Result.FunctionsUnread;
    CallsInDoubt += File.Result.CallsInDoubt;
    CallsWithFacts += File.Result.CallsWithFacts;
    for (const Finding &Found : File.Result.Findings) {
      ++Findings;
      OfLevel &Own = ByLevel[static_cast<size_t>(Found.Severity)];
      ++Own.Findings;
      Own.SafeFixes += Found.Remedy.kind() == FixKind::Safe;
      SafeFixes += Found.Remedy.kind() == FixKind::Safe;
      UnsafeFixes += Found.Remedy.kind() == FixKind::Unsafe;
    }
  }
}

static std::string count(size_t Number, StringRef Noun) {
  return fmt::format("{} {}{}", Number, Noun.str(), Number == 1 ? "" : "s");
}

/// The counts, and the command for the worst findings alone.
static void printLevels(llvm::raw_ostream &Out, const Totals &Counts,
                        const Request &Asked, const Analysis &Done) {
  if (Counts.Findings == 0)
    return;
  Out << fmt::format("By level: {} error, {} warning, {} style.",
                     Counts.of(Level::Error).Findings,
                     Counts.of(Level::Warning).Findings,
                     Counts.of(Level::Style).Findings);
  const Level Worst = *llvm::find_if(
      AllLevels, [&](Level Each) { return Counts.of(Each).Findings > 0; });
  const auto [Findings, SafeFixes] = Counts.of(Worst);
  if (Findings < Counts.Findings) {
    const std::string Name = nameOf(Worst).str();
    Out << fmt::format(" '--level {0}' shows only the {0}s", Name);
    if (SafeFixes > 0)
      Out << fmt::format(", and '{}' mends {}", fixCommand(Asked, Done, Worst),
                         SafeFixes);
    Out << '.';
  }
  Out << '\n';
}

/// For a contributor whose change has failed the gate.
static void printWaysOut(llvm::raw_ostream &Out, const Analysis &Done) {
  for (const CheckedFile &File : Done.Files) {
    if (File.Result.Findings.empty())
      continue;
    const std::string &Check = File.Result.Findings.front().Check;
    Out << fmt::format(
        "'{} explain {}' tells why it matters. If a finding is wrong, "
        "put this comment above its line: {} {}({})\n",
        logText(shellWord(programName())), Check,
        isPython(File.Path) ? "#" : "//", IgnoreMark.str(), Check);
    return;
  }
}

void printSummary(llvm::raw_ostream &Out, const Request &Asked,
                  const Analysis &Done, const std::optional<FixTotals> &Fixed) {
  const Totals Counts(Done.Files);
  const bool IsGate = Asked.What == Command::Gate;
  const std::string Noun = IsGate ? "new finding" : "finding";
  if (IsGate)
    Out << "Compared " << logText(Done.Compared) << ".\n";
  std::string PassedOver;
  llvm::raw_string_ostream Stream(PassedOver);
  Done.PassedOver.print(Stream);
  for (const StringRef Line : llvm::split(PassedOver, '\n'))
    if (!Line.empty())
      Out << logText(Line) << '\n';
  if (Counts.FunctionsUnread > 0)
    Out << "Checks of code missed parts of "
        << count(Counts.FunctionsUnread, "function")
        << ", behind an #if or an error. Flags after -- choose another "
           "build.\n";
  if (Done.Operators > 0) {
    Out << "Ran the source of " << count(Done.Operators, "operator");
    std::set<StringRef> Lost;
    for (const model::Loss &Each : Done.Losses)
      Lost.insert(Each.Operator);
    if (!Lost.empty())
      Out << ", and could not follow " << Lost.size()
          << " to the end on some device; '--output-format json' says where";
    std::set<StringRef> Capped;
    for (const model::Loss &Each : Done.Losses)
      if (Each.Why == model::Event::Kind::TooLong)
        Capped.insert(Each.Operator);
    if (!Capped.empty())
      Out << ". The cap on steps stopped " << Capped.size() << " of those";
    Out << ".\n";
  }
  if (Counts.Calls == 0 && Done.Operators == 0 && !IsGate && !Done.Incomplete)
    Out << "Saw no check macro, assert or raise. The setting WrapperMacros "
           "names a project's own macros.\n";
  printLevels(Out, Counts, Asked, Done);
  Out << count(Counts.Calls, "call") << " checked";
  if (Counts.CallsInDoubt > Counts.CallsWithFacts)
    Out << fmt::format(
        ", {} of them without their types, which makes fixes plainer",
        Counts.CallsInDoubt - Counts.CallsWithFacts);
  Out << ". Parsed " << count(Done.FilesParsed, "file") << ".\n";

  if (Fixed && !Fixed->writes()) {
    Out << fmt::format(
        "Would fix {} in {}; {} would remain.\n", count(Fixed->Findings, Noun),
        count(Fixed->Edits.size(), "file"), Counts.Findings - Fixed->Findings);
    if (Fixed->Series.value_or(0) > 0)
      Out << fmt::format("Wrote {} {}. To apply: git am {}/*.patch\n",
                         *Fixed->Series,
                         *Fixed->Series == 1 ? "patch" : "patches",
                         shellWord(StringRef(Asked.Patches).rtrim('/')));
    return;
  }
  if (Fixed)
    Out << fmt::format("Fixed {} in {}; {} left.", count(Fixed->Findings, Noun),
                       count(Fixed->Edits.size(), "file"), Counts.Findings);
  else if (Counts.Findings == 0)
    Out << "No " << Noun
        << (Done.Incomplete ? "s in the files that could be checked." : "s.");
  else
    Out << count(Counts.Findings, Noun) << '.';
  if (!Fixed && Counts.SafeFixes > 0)
    Out << fmt::format(" '{}' mends {}.", fixCommand(Asked, Done, Asked.Lowest),
                       Counts.SafeFixes);
  if (Counts.UnsafeFixes > 0)
    Out << fmt::format(" '{}' mends {}{}.",
                       fixCommand(Asked, Done, Asked.Lowest, /*Unsafe=*/true),
                       Counts.UnsafeFixes,
                       Fixed || Counts.SafeFixes > 0 ? " more" : "");
  Out << '\n';
  if (IsGate)
    printWaysOut(Out, Done);
}

} // namespace paddle_tidy
