#include "tool/analysis/SuppressionMarks.h"

#include "checks/engine/Suppressions.h"
#include "matchers/syntax/FileKinds.h"
#include "matchers/syntax/Tokens.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace paddle_tidy {

static std::vector<StringRef> pythonCommentsIn(StringRef Rest) {
  std::vector<StringRef> Comments;
  while (!(Rest = Rest.substr(Rest.find_first_of("#\"'"))).empty()) {
    if (Rest.front() == '#') {
      Comments.push_back(Rest.take_front(Rest.find_first_of("\r\n")));
      Rest = Rest.drop_front(Comments.back().size());
      continue;
    }
    const StringRef Quote =
        Rest.take_front(Rest.starts_with(std::string(3, Rest.front())) ? 3 : 1);
    Rest = Rest.drop_front(Quote.size());
    while (!Rest.empty() && !Rest.consume_front(Quote))
      Rest = Rest.substr(Rest.front() == '\\' ? 2 : 1);
  }
  return Comments;
}

static std::vector<StringRef> commentsIn(StringRef Path, StringRef Text) {
  if (isPython(Path))
    return pythonCommentsIn(Text);
  std::vector<StringRef> Comments;
  const Tokens Source(Text);
  for (const ByteRange Each : Source.comments())
    Comments.push_back(Source.slice(Each).rtrim('\r'));
  return Comments;
}

std::vector<SuppressionMark> suppressionMarksIn(StringRef Path,
                                                StringRef Text) {
  static const llvm::Regex OfCode(
      "((NOLINT[A-Z]*|paddle-tidy: ignore)\\(([^)\n]*)\\))");
  static const llvm::Regex OfPython(
      "#[ \t]*((NOLINT|paddle-tidy: ignore)\\(([^)#]*)\\)|"
      "(noqa|NOQA) *:(( *,? *[A-Za-z0-9*]+(-[-a-z*]+|[0-9]))+))");
  std::vector<SuppressionMark> Marks;
  for (const StringRef Comment : commentsIn(Path, Text)) {
    llvm::SmallVector<StringRef, 8> Groups;
    for (StringRef Rest = Comment;
         Rest.contains("paddle-") &&
         (isPython(Path) ? OfPython : OfCode).match(Rest, &Groups);
         Rest = Rest.substr(Groups[0].end() - Rest.begin())) {
      llvm::SmallVector<StringRef> Names;
      llvm::SplitString(isPython(Path) && !Groups[4].empty() ? Groups[5]
                                                             : Groups[3],
                        Names, ", \t");
      Marks.push_back({Comment, Groups[1], {Names.begin(), Names.end()}});
    }
  }
  // In C++, the word may only be part of a sentence.
  const std::vector<Suppressions::Remark> Heeded =
      Suppressions(isPython(Path) ? "" : Text).names();
  llvm::erase_if(Marks, [&](const SuppressionMark &Mark) {
    return !isPython(Path) &&
           llvm::none_of(Heeded, [&](const Suppressions::Remark &Each) {
             return Text.begin() + Each.Offset == Mark.Whole.begin();
           });
  });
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
