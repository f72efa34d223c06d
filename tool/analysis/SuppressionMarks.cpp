#include "tool/analysis/SuppressionMarks.h"

#include "matchers/syntax/FileKinds.h"
#include "tool/analysis/PythonRunner.h"
#include "tool/support/Encoding.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

static std::vector<SuppressionMark> decodeMarks(StringRef Reply,
                                                StringRef Text) {
  Decoder In(Reply);
  const auto Piece = [&] {
    const unsigned Begin = In.number();
    return Text.slice(Begin, In.number());
  };
  std::vector<SuppressionMark> Marks;
  for (In.text(); !In.atEnd();) {
    // Braces evaluate in order.
    Marks.push_back({Piece(), Piece(), {}});
    for (unsigned Left = In.number(); Left > 0; --Left)
      Marks.back().Names.push_back(Piece());
  }
  return Marks;
}

llvm::Expected<std::vector<std::vector<SuppressionMark>>>
suppressionMarksIn(llvm::ArrayRef<CheckedFile> Files, const Request &Asked,
                   ResultCache *Cache) {
  std::vector<std::vector<SuppressionMark>> Marks(Files.size());
  std::vector<size_t> InPython;
  std::vector<std::string> Questions;
  for (const auto &[Index, File] : llvm::enumerate(Files)) {
    if (!isPython(File.Path)) {
      Marks[Index] = Suppressions(File.Text).marks();
      continue;
    }
    Encoder Question;
    Question.number(static_cast<size_t>(PythonTopic::Marks));
    Question.text(File.Text);
    InPython.push_back(Index);
    Questions.push_back(std::move(Question.Bytes));
  }
  if (Questions.empty())
    return Marks;
  llvm::Expected<PythonRunner> Python = PythonRunner::find();
  if (!Python)
    return Python.takeError();
  llvm::Expected<PythonRunner::Answers> Given = Python->ask(
      std::vector<StringRef>(Questions.begin(), Questions.end()), Asked, Cache);
  if (!Given)
    return Given.takeError();
  for (const auto [Index, Reply] : llvm::zip(InPython, Given->Replies))
    Marks[Index] = decodeMarks(Reply, Files[Index].Text);
  return Marks;
}

std::optional<Edit> withoutNames(StringRef Text, const SuppressionMark &Mark,
                                 llvm::ArrayRef<StringRef> Unused) {
  const auto OffsetOf = [&](const char *Place) -> unsigned {
    return Place - Text.begin();
  };
  if (Mark.opensBlock())
    return std::nullopt;
  std::vector<StringRef> Kept = Mark.Names;
  llvm::erase_if(
      Kept, [&](StringRef Each) { return llvm::is_contained(Unused, Each); });
  if (!Kept.empty())
    return Edit{{OffsetOf(Mark.Names.front().begin()),
                 OffsetOf(Mark.Names.back().end())},
                llvm::join(Kept, ", ")};
  const StringRef Opening =
      Mark.Comment.take_front(Mark.Whole.begin() - Mark.Comment.begin());
  const StringRef Reason =
      Mark.Comment.substr(Mark.Whole.end() - Mark.Comment.begin());
  if (!Opening.trim("/*# \t").empty() || Reason.contains('#') ||
      Reason.contains('\n') || countSuppressions(Reason) > 0)
    return std::nullopt;
  const StringRef Before =
      Text.take_front(OffsetOf(Mark.Comment.begin())).rtrim(" \t");
  const unsigned End = OffsetOf(Mark.Comment.end());
  StringRef After = Text.substr(End).ltrim(" \t");
  const bool EndsLine =
      After.consume_front("\r\n") || After.consume_front("\n") || After.empty();
  const bool StartsLine = Before.empty() || Before.ends_with("\n");
  if (StartsLine && EndsLine)
    return Edit{{OffsetOf(Before.end()), OffsetOf(After.begin())}, ""};
  return EndsLine
             ? Edit{{OffsetOf(Before.end()), End}, ""}
             : Edit{{OffsetOf(Mark.Comment.begin()), OffsetOf(After.begin())},
                    ""};
}

} // namespace paddle_tidy
