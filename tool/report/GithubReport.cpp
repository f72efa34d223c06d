#include "tool/report/Report.h"
#include "tool/support/Escapes.h"
#include "tool/support/Lines.h"
#include "tool/support/Paths.h"
#include <fmt/format.h>

namespace paddle_tidy {

static std::string escaped(StringRef Text, StringRef Special) {
  return percentEncoded(Text,
                        [&](char Byte) { return Special.contains(Byte); });
}

void printGithub(llvm::raw_ostream &Out, llvm::ArrayRef<CheckedFile> Files) {
  for (const CheckedFile &File : Files) {
    if (File.Result.Findings.empty())
      continue;
    const Lines Text(File.Text);
    const std::string Path =
        escaped(utf8(plain(displayPath(File.Path))), "%\r\n:,");
    for (const Finding &Found : File.Result.Findings) {
      std::string Message = plain(Found.Message);
      for (const std::string &Each : Found.notes())
        Message += "\n" + plain(Each);
      const Position Begin = Text.positionOf(Found.Bytes.Begin);
      Out << fmt::format(
          "::error file={},line={},col={},endLine={},title={}::{}\n", Path,
          Begin.Line, Begin.Column, Text.positionOf(Found.Bytes.End - 1).Line,
          Found.Check, escaped(utf8(Message), "%\r\n"));
    }
  }
}

} // namespace paddle_tidy
