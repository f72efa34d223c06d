#include "tool/report/Report.h"
#include "tool/support/Lines.h"
#include "tool/support/LogText.h"
#include "tool/support/Paths.h"
#include "llvm/Support/WithColor.h"
#include <fmt/format.h>

namespace paddle_tidy {

static void printFix(llvm::raw_ostream &Out, const CheckedFile &File,
                     const Lines &Text, const Finding &Found) {
  const auto LinesOf = [&](ByteRange Bytes) -> ByteRange {
    return {
        Text.start(Text.lineOf(Bytes.Begin)),
        Text.start(Text.lineOf(std::max(Bytes.End, Bytes.Begin + 1) - 1) + 1)};
  };
  const char *Label = "  fix | ";
  const auto Print = [&](const std::string &Fixed) {
    const Lines New(Fixed);
    for (unsigned Line = 0; Line < New.size(); ++Line)
      llvm::WithColor(Out, llvm::raw_ostream::GREEN)
          << std::exchange(Label, "      | ") << logText(New[Line]) << '\n';
  };
  const ByteRange Whole = LinesOf(Found.Bytes);
  // A fix may add an import or a statement on another line.
  llvm::ArrayRef<Edit> Edits = Found.Remedy.edits();
  for (; !Edits.empty() && Edits.front().Bytes.Begin < Whole.Begin;
       Edits = Edits.drop_front())
    Print(applyEdits(File.Text, LinesOf(Edits.front().Bytes), Edits.front()));
  const llvm::ArrayRef<Edit> Own = Edits.take_while(
      [&](const Edit &Each) { return Each.Bytes.Begin < Whole.End; });
  if (!Own.empty())
    Print(applyEdits(File.Text, Whole, Own));
  for (const Edit &Later : Edits.drop_front(Own.size()))
    Print(applyEdits(File.Text, LinesOf(Later.Bytes), Later));
}

std::string placeOf(const Note &Said) {
  return fmt::format("{}:{}:{}", logPath(displayPath(Said.Path)), Said.Line,
                     Said.Column);
}

void printFinding(llvm::raw_ostream &Out, StringRef Path, const Lines &Text,
                  const Finding &Found) {
  const auto Place = [&](unsigned Offset) {
    const Position At = Text.positionOf(Offset);
    return placeOf({"", Path.str(), At.Line, At.Column});
  };
  const std::string Start = Place(Found.Bytes.Begin);
  (Found.Severity == Level::Error ? llvm::WithColor::error(Out, Start)
                                  : llvm::WithColor::warning(Out, Start))
      << logText(Found.Message) << " [" << Found.Check << "]\n";
  for (const Note &Each : Found.notes())
    llvm::WithColor::note(Out, Each.Path.empty() ? Place(Found.FaultOffset)
                                                 : placeOf(Each))
        << logText(Each.Message) << '\n';
}

void printText(llvm::raw_ostream &Out, llvm::ArrayRef<CheckedFile> Files) {
  for (const CheckedFile &File : Files) {
    if (File.Result.Findings.empty())
      continue;
    const Lines Text(File.Text);
    // The findings of one call share its excerpt and its fix.
    for (llvm::ArrayRef<Finding> Rest = File.Result.Findings; !Rest.empty();) {
      const ByteRange Bytes = Rest.front().Bytes;
      const auto OfCall = Rest.take_while([&](const Finding &Found) {
        return Found.Bytes.Begin == Bytes.Begin;
      });
      Rest = Rest.drop_front(OfCall.size());
      for (const Finding &Found : OfCall)
        printFinding(Out, File.Path, Text, Found);
      for (unsigned Line = Text.lineOf(Bytes.Begin);
           Line <= Text.lineOf(Bytes.End - 1); ++Line)
        Out << fmt::format("{:>5} | {}\n", Line + 1, logText(Text[Line]));
      for (const Finding &Found : OfCall)
        if (!editsToShow(OfCall, Found).empty())
          printFix(Out, File, Text, Found);
    }
  }
}

} // namespace paddle_tidy
