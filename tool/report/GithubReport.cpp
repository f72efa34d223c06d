#include "tool/report/Report.h"
#include "tool/support/Errors.h"
#include "tool/support/Lines.h"
#include "tool/support/LogText.h"
#include "tool/support/Paths.h"
#include <fmt/format.h>

namespace paddle_tidy {

static std::string escaped(StringRef Text, StringRef Special) {
  return percentEncoded(Text,
                        [&](char Byte) { return Special.contains(Byte); });
}

/// A workflow that names no level may count on an error for each finding that
/// fails it.
static StringRef annotationFor(Level Severity, const Request &Asked) {
  if (!Asked.Lowest)
    return "error";
  return Severity == Level::Style ? "notice" : nameOf(Severity);
}

void printGithub(llvm::raw_ostream &Out, llvm::ArrayRef<CheckedFile> Files,
                 const Request &Asked) {
  // The log shows an annotation's message but not its place.
  constexpr size_t MostShown = 10;
  const size_t Findings = Totals(Files).Findings;
  const bool NeedsPlaces = Findings > MostShown;
  for (const CheckedFile &File : Files) {
    if (File.Result.Findings.empty())
      continue;
    const Lines Text(File.Text);
    const std::string Path =
        escaped(utf8(plain(displayPath(File.Path))), "%\r\n:,");
    for (const Finding &Found : File.Result.Findings) {
      std::string Message = plain(Found.Message);
      for (const Note &Each : Found.notes())
        Message += "\n" + (Each.Path.empty() ? "" : placeOf(Each) + ": ") +
                   plain(Each.Message);
      Message += "\nlevel: " + nameOf(Found.Severity).str();
      const Position Begin = Text.positionOf(Found.Bytes.Begin);
      if (NeedsPlaces)
        Message =
            fmt::format("{}:{}:{}: [{}] {}", logPath(displayPath(File.Path)),
                        Begin.Line, Begin.Column, Found.Check, Message);
      Out << fmt::format(
          "::{} file={},line={},col={},endLine={},title={}::{}\n",
          annotationFor(Found.Severity, Asked).str(), Path, Begin.Line,
          Begin.Column, Text.positionOf(Found.Bytes.End - 1).Line, Found.Check,
          escaped(utf8(Message), "%\r\n"));
    }
  }
  Out.flush();
  if (NeedsPlaces)
    printWarning(fmt::format(
        "GitHub annotates only {} of these {} findings; the log has them all",
        MostShown, Findings));
}

} // namespace paddle_tidy
