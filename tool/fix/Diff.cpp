#include "tool/fix/Diff.h"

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
    // Lines that are put before a line leave that one as it is.
    Change &New = Changes.back();
    if (const StringRef Last = Text.slice(Old.start(End - 1), Old.start(End));
        !Last.empty() && StringRef(New.Text).ends_with("\n" + Last.str())) {
      New.Text.resize(New.Text.size() - Last.size());
      --New.End;
    }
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

/// A name in a patch's header. A tab marks the end of one that has spaces.
static std::string patchName(const std::string &Name) {
  const auto NeedsEscape = [](char Byte) {
    return static_cast<unsigned char>(Byte) < ' ' || Byte == '"' ||
           Byte == '\\';
  };
  if (llvm::none_of(Name, NeedsEscape))
    return Name + (StringRef(Name).contains(' ') ? "\t" : "");
  std::string Quoted = "\"";
  for (const char Byte : Name)
    Quoted += NeedsEscape(Byte) ? fmt::format("\\{:03o}", int{Byte})
                                : std::string(1, Byte);
  return Quoted + '"';
}

unsigned linesAdded(StringRef Text, const Lines &Old,
                    llvm::ArrayRef<Edit> Edits) {
  unsigned Count = 0;
  for (const Change &Each : changedLines(Text, Old, Edits))
    Count += Lines(Each.Text).size();
  return Count;
}

std::string unifiedDiff(StringRef Path, StringRef Text,
                        llvm::ArrayRef<Edit> Edits) {
  const Lines Old(Text);
  const std::vector<Change> Changes = changedLines(Text, Old, Edits);
  std::string Patch = "--- " + patchName("a/" + Path.str()) + "\n+++ " +
                      patchName("b/" + Path.str()) + "\n";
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
