#include "tool/Diff.h"

#include "tool/Lines.h"
#include <fmt/format.h>

namespace paddle_tidy {

static constexpr unsigned ContextLines = 3;

namespace {
/// The old lines [First, End) become Text.
struct Change {
  unsigned First = 0;
  unsigned End = 0;
  std::string Text;
};
} // namespace

static std::vector<Change> changedLines(StringRef Text, const Lines &Old,
                                        llvm::ArrayRef<Edit> Edits) {
  std::vector<Change> Changes;
  while (!Edits.empty()) {
    const unsigned First = Old.lineOf(Edits.front().Bytes.Begin);
    unsigned End = First;
    size_t Count = 0;
    for (; Count < Edits.size() && Old.lineOf(Edits[Count].Bytes.Begin) <= End;
         ++Count)
      End = Old.lineOf(Edits[Count].Bytes.End) + 1;
    Changes.push_back({First, End,
                       applyEdits(Text, {Old.start(First), Old.start(End)},
                                  Edits.take_front(Count))});
    Edits = Edits.drop_front(Count);
  }
  return Changes;
}

static void addLines(std::string &Hunk, char Mark, const Lines &From,
                     unsigned First, unsigned End) {
  for (unsigned Line = First; Line < End; ++Line) {
    Hunk += Mark + From[Line].str();
    if (!From[Line].ends_with("\n"))
      Hunk += "\n\\ No newline at end of file\n";
  }
}

std::string unifiedDiff(StringRef Path, StringRef Text,
                        llvm::ArrayRef<Edit> Edits) {
  const Lines Old(Text);
  const std::vector<Change> Changes = changedLines(Text, Old, Edits);
  // A tab marks the end of a name that has spaces.
  std::string Patch = fmt::format("--- a/{0}{1}\n+++ b/{0}{1}\n", Path.str(),
                                  Path.contains(' ') ? "\t" : "");
  unsigned Added = 0;
  unsigned Removed = 0;
  for (auto Next = Changes.begin(); Next != Changes.end();) {
    const unsigned First = Next->First - std::min(Next->First, ContextLines);
    const unsigned NewFirst = First + Added - Removed;
    unsigned Line = First;
    std::string Hunk;
    for (; Next != Changes.end() && Next->First <= Line + (2 * ContextLines);
         ++Next) {
      const Lines New(Next->Text);
      addLines(Hunk, ' ', Old, Line, Next->First);
      addLines(Hunk, '-', Old, Next->First, Next->End);
      addLines(Hunk, '+', New, 0, New.size());
      Added += New.size();
      Removed += Next->End - Next->First;
      Line = Next->End;
    }
    const unsigned End = std::min(Line + ContextLines, Old.size());
    addLines(Hunk, ' ', Old, Line, End);
    Patch += fmt::format("@@ -{},{} +{},{} @@\n", First + 1, End - First,
                         NewFirst + 1, End + Added - Removed - NewFirst) +
             Hunk;
  }
  return Patch;
}

} // namespace paddle_tidy
