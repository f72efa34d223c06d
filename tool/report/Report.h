#ifndef PADDLE_TIDY_TOOL_REPORT_REPORT_H
#define PADDLE_TIDY_TOOL_REPORT_REPORT_H

#include "tool/report/Summary.h"
#include "tool/support/Lines.h"

namespace paddle_tidy {

/// As in "a.cc:3:5". The note must have a path.
std::string placeOf(const Note &Said);

/// Its line and its notes, without the code.
void printFinding(llvm::raw_ostream &Out, StringRef Path, const Lines &Text,
                  const Finding &Found);
void printText(llvm::raw_ostream &Out, llvm::ArrayRef<CheckedFile> Files);
void printJson(llvm::raw_ostream &Out, const Analysis &Done,
               const std::optional<FixTotals> &Fixed);
void printGithub(llvm::raw_ostream &Out, llvm::ArrayRef<CheckedFile> Files,
                 const Request &Asked);
void printHtml(llvm::raw_ostream &Out, const Request &Asked,
               const Analysis &Done, const std::optional<FixTotals> &Fixed);
void printSarif(llvm::raw_ostream &Out, const Analysis &Done);

} // namespace paddle_tidy

#endif
