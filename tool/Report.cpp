#include "tool/Report.h"

#include "tool/Lines.h"
#include "tool/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/WithColor.h"
#include <fmt/format.h>

namespace paddle_tidy {

Totals::Totals(llvm::ArrayRef<CheckedFile> Files) {
  for (const CheckedFile &File : Files) {
    Calls += File.Result.Calls;
    CallsInDoubt += File.Result.CallsInDoubt;
    CallsWithFacts += File.Result.CallsWithFacts;
    for (const Finding &Found : File.Result.Findings) {
      ++Findings;
      SafeFixes += Found.Fix == FixKind::Safe;
      UnsafeFixes += Found.Fix == FixKind::Unsafe;
    }
  }
}

namespace {
/// Counted from one; the column in bytes.
struct Position {
  Position(const Lines &Text, unsigned Offset)
      : Line(Text.lineOf(Offset) + 1),
        Column(Offset - Text.start(Line - 1) + 1) {}

  unsigned Line;
  unsigned Column;
};
} // namespace

/// Text from the user's tree must not steer the terminal.
static std::string plain(StringRef Text) {
  std::string Result = Text.rtrim("\r\n").str();
  for (char &Byte : Result)
    if (static_cast<unsigned char>(Byte) < ' ' || Byte == '\x7F')
      Byte = llvm::isSpace(Byte) ? ' ' : '?';
  return Result;
}

static void printFix(llvm::raw_ostream &Out, const CheckedFile &File,
                     const Lines &Text, const Finding &Found) {
  const ByteRange Whole{Text.start(Text.lineOf(Found.Bytes.Begin)),
                        Text.start(Text.lineOf(Found.Bytes.End - 1) + 1)};
  const std::string Fixed = applyEdits(File.Text, Whole, Found.Edits);
  const Lines New(Fixed);
  for (unsigned Line = 0; Line < New.size(); ++Line)
    llvm::WithColor(Out, llvm::raw_ostream::GREEN)
        << (Line == 0 ? "  fix | " : "      | ") << plain(New[Line]) << '\n';
}

void printText(llvm::raw_ostream &Out, llvm::ArrayRef<CheckedFile> Files) {
  for (const CheckedFile &File : Files) {
    if (File.Result.Findings.empty())
      continue;
    const Lines Text(File.Text);
    const std::string Path = plain(displayPath(File.Path));
    const auto Place = [&](unsigned Offset) {
      const Position At(Text, Offset);
      return fmt::format("{}:{}:{}", Path, At.Line, At.Column);
    };
    // The findings of one call share its excerpt and its fix.
    for (llvm::ArrayRef<Finding> Rest = File.Result.Findings; !Rest.empty();) {
      const ByteRange Bytes = Rest.front().Bytes;
      const auto OfCall = Rest.take_while([&](const Finding &Found) {
        return Found.Bytes.Begin == Bytes.Begin;
      });
      Rest = Rest.drop_front(OfCall.size());
      for (const Finding &Found : OfCall) {
        llvm::WithColor::warning(Out, Place(Bytes.Begin))
            << plain(Found.Message) << " [" << Found.Check << "]\n";
        for (const Note &Each : Found.Notes)
          llvm::WithColor::note(Out, Place(Each.Offset))
              << plain(Each.Text) << '\n';
      }
      for (unsigned Line = Text.lineOf(Bytes.Begin);
           Line <= Text.lineOf(Bytes.End - 1); ++Line)
        Out << fmt::format("{:>5} | {}\n", Line + 1, plain(Text[Line]));
      for (const Finding &Found : OfCall)
        if (!Found.Edits.empty())
          printFix(Out, File, Text, Found);
    }
  }
}

static std::string utf8(StringRef Text) {
  return llvm::json::isUTF8(Text) ? Text.str() : llvm::json::fixUTF8(Text);
}

static void printFinding(llvm::json::OStream &Json, StringRef Path,
                         const Lines &Text, const Finding &Found) {
  // In the order of FixKind.
  static constexpr const char *FixNames[] = {"none", "safe", "unsafe"};
  const auto Place = [&](unsigned Offset) {
    const Position At(Text, Offset);
    Json.attribute("line", At.Line);
    Json.attribute("column", At.Column);
  };
  Json.attribute("check", Found.Check);
  Json.attribute("path", Path);
  Place(Found.Bytes.Begin);
  Json.attribute("end_line", Position(Text, Found.Bytes.End - 1).Line);
  Json.attribute("message", utf8(Found.Message));
  Json.attribute("fix", FixNames[static_cast<size_t>(Found.Fix)]);
  Json.attributeArray("notes", [&] {
    for (const Note &Each : Found.Notes)
      Json.object([&] {
        Place(Each.Offset);
        Json.attribute("message", utf8(Each.Text));
      });
  });
}

void printJson(llvm::raw_ostream &Out, llvm::ArrayRef<CheckedFile> Files,
               const std::optional<FixTotals> &Fixed) {
  const Totals Counts(Files);
  llvm::json::OStream Json(Out, 2);
  Json.object([&] {
    Json.attributeArray("findings", [&] {
      for (const CheckedFile &File : Files) {
        if (File.Result.Findings.empty())
          continue;
        const Lines Text(File.Text);
        const std::string Path = utf8(displayPath(File.Path));
        for (const Finding &Found : File.Result.Findings)
          Json.object([&] { printFinding(Json, Path, Text, Found); });
      }
    });
    Json.attributeObject("summary", [&] {
      Json.attribute("calls", Counts.Calls);
      Json.attribute("calls_with_full_facts", Counts.CallsWithFacts);
      Json.attribute("calls_read_as_text",
                     Counts.Calls - Counts.CallsWithFacts);
      if (Fixed && !Fixed->Patch) {
        Json.attribute("findings_fixed", Fixed->Findings);
        Json.attribute("files_changed", Fixed->Files);
      }
    });
    if (Fixed && Fixed->Patch)
      Json.attribute("diff", utf8(*Fixed->Patch));
  });
  Out << '\n';
}

static std::string count(size_t Number, StringRef Noun) {
  return fmt::format("{} {}{}", Number, Noun.str(), Number == 1 ? "" : "s");
}

void printSummary(llvm::raw_ostream &Out, const Totals &Counts,
                  size_t FilesParsed, const std::optional<FixTotals> &Fixed) {
  Out << fmt::format("{}: {} with full facts, {} read as text only",
                     count(Counts.Calls, "call"), Counts.CallsWithFacts,
                     Counts.Calls - Counts.CallsWithFacts);
  if (Counts.Calls > Counts.CallsInDoubt)
    Out << fmt::format(" ({} needed no more)",
                       Counts.Calls - Counts.CallsInDoubt);
  Out << ". Parsed " << count(FilesParsed, "file") << ".\n";

  if (Fixed && Fixed->Patch) {
    Out << fmt::format("Would fix {} in {}; {} would remain.\n",
                       count(Fixed->Findings, "finding"),
                       count(Fixed->Files, "file"),
                       Counts.Findings - Fixed->Findings);
    return;
  }
  if (Fixed)
    Out << fmt::format("Fixed {} in {}; {} left.",
                       count(Fixed->Findings, "finding"),
                       count(Fixed->Files, "file"), Counts.Findings);
  else if (Counts.Findings == 0)
    Out << "No findings.";
  else
    Out << count(Counts.Findings, "finding") << '.';
  if (!Fixed && Counts.SafeFixes > 0)
    Out << fmt::format(" 'paddle-tidy fix' mends {}.", Counts.SafeFixes);
  if (Counts.UnsafeFixes > 0)
    Out << fmt::format(" 'paddle-tidy fix --unsafe' mends {} more.",
                       Counts.UnsafeFixes);
  Out << '\n';
}

} // namespace paddle_tidy
