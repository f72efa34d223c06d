#include "tool/Escapes.h"
#include "tool/Lines.h"
#include "tool/Paths.h"
#include "tool/Report.h"
#include "llvm/Support/WithColor.h"
#include <fmt/format.h>

namespace paddle_tidy {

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
    std::string Path = plain(displayPath(File.Path));
    // GitHub's runner reads a line that starts so as a command.
    if (Path.front() == ':' || Path.front() == '#')
      Path.insert(0, "./");
    const auto Place = [&](unsigned Offset) {
      const Position At = Text.positionOf(Offset);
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

} // namespace paddle_tidy
