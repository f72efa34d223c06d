#include "checks/engine/Suppressions.h"

#include "clang-tidy/GlobList.h"
#include "clang-tidy/NoLintDirectiveHandler.h"
#include "matchers/LlvmVersions.h"
#include "matchers/syntax/Names.h"
#include "matchers/syntax/Tokens.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Tooling/Core/Diagnostic.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

static constexpr llvm::StringLiteral NoLint = "NOLINT";

/// Whether a mark stands apart from the words \p Before it in its comment, or
/// ends them with a list of checks.
static bool isDirective(StringRef Before, StringRef List, StringRef After) {
  // A reason may follow the mark, but a verb makes it the subject of a
  // sentence.
  if (List.empty() && After.starts_with(" ") &&
      lists(
          "are can cannot comments does has is must should was were will would",
          After.ltrim(' ').take_while(llvm::isAlpha)))
    return false;
  Before = Before.rtrim(" \t");
  const bool IsLast = After.split('\n').first.trim(" \t\r*/.\\").empty();
  return StringRef("/*!\n").contains(Before.back()) ||
         ((IsLast || !List.empty()) &&
          StringRef(".,;:-)").contains(Before.back())) ||
         (IsLast && !List.empty());
}

struct Suppressions::Engine {
  explicit Engine(StringRef Text) : Marks(Text.size(), ' '), Text(Text) {
    for (size_t At = Text.find('\n'); At != StringRef::npos;
         At = Text.find('\n', At + 1))
      Marks[At] = '\n';
    const Tokens Source(Text);
    for (const ByteRange Comment : Source.comments())
      for (const StringRef Mark : {NoLint, IgnoreMark})
        for (size_t At = Source.slice(Comment).find(Mark);
             At != StringRef::npos;
             At = Source.slice(Comment).find(Mark, At + 1))
          read(Comment, Comment.Begin + At, Mark);
    File.emplace("checked.cc", Marks);
  }

  void read(ByteRange Comment, unsigned At, StringRef Mark) {
    StringRef After = Text.slice(At + Mark.size(), Comment.End);
    if (Mark == NoLint)
      After = After.drop_while(llvm::isAlnum);
    const StringRef Line = After.split('\n').first;
    const StringRef List =
        Line.starts_with("(") ? Line.take_front(Line.find(')') + 1) : "";
    if (!isDirective(Text.slice(Comment.Begin, At), List,
                     After.substr(List.size())))
      return;
    const StringRef Whole =
        Text.slice(At, After.begin() - Text.begin() + List.size());
    const StringRef Globs = List.empty() ? "" : List.drop_front().drop_back();
    if (!List.empty()) {
      Listing.push_back(
          {Text.slice(Comment.Begin, Comment.End).rtrim('\r'), Whole, {}});
      for (const StringRef Name : llvm::split(Globs, ','))
        Listing.back().Names.push_back(Name.trim());
    }
    if (Mark == NoLint) {
      Marks.replace(At, Whole.size(), Whole);
    } else if (List.empty()) {
      Unlisted.push_back({At, "'paddle-tidy: ignore' lists no checks, as in "
                              "ignore(paddle-received-values)"});
    } else {
      Ignored.emplace_back(linesCoveredBy(Comment), Globs);
    }
  }

  /// Its own line, or the next line of code if it has its own to itself.
  ByteRange linesCoveredBy(ByteRange Comment) const {
    const size_t Begin = Text.rfind('\n', Comment.Begin) + 1;
    size_t End = Comment.End;
    const StringRef Rest = Text.substr(End).split('\n').first;
    if (Text.slice(Begin, Comment.Begin).trim().empty() &&
        Rest.trim(" \t\r\\").empty()) {
      do
        End = std::min(Text.find('\n', End), Text.size()) + 1;
      while (Text.substr(End).ltrim(" \t").starts_with("//"));
    }
    return {static_cast<unsigned>(Begin),
            static_cast<unsigned>(std::min(Text.find('\n', End), Text.size()))};
  }

  /// The text with nothing but its lines and its true NOLINT marks, as
  /// clang-tidy finds that word anywhere.
  std::string Marks;
  StringRef Text;
  std::vector<std::pair<ByteRange, StringRef>> Ignored;
  std::vector<SuppressionMark> Listing;
  std::vector<Remark> Unlisted;
  std::optional<clang::SourceManagerForFile> File;
  clang::tidy::NoLintDirectiveHandler Handler;
  /// The first question fills it.
  llvm::SmallVector<clang::tooling::Diagnostic, 1> UnmatchedBlocks;
};

Suppressions::Suppressions(StringRef Text)
    : State(Text.contains(NoLint) || Text.contains(IgnoreMark)
                ? std::make_unique<Engine>(Text)
                : nullptr) {}

Suppressions::~Suppressions() = default;

bool Suppressions::covers(StringRef Check, unsigned Offset) {
  if (!State)
    return false;
  for (const auto &[Lines, Globs] : State->Ignored)
    if (Lines.contains(Offset) && clang::tidy::GlobList(Globs).contains(Check))
      return true;
  const clang::SourceManager &Sources = State->File->get();
  return compat::withDiagnosticAt<clang::Diagnostic>(
      Sources.getDiagnostics(),
      Sources.getComposedLoc(Sources.getMainFileID(), Offset),
      [&](const clang::Diagnostic &At) {
        return State->Handler.shouldSuppress(clang::DiagnosticsEngine::Warning,
                                             At, Check, State->UnmatchedBlocks,
                                             /*AllowIO=*/true,
                                             /*EnableNoLintBlocks=*/true);
      });
}

std::vector<Suppressions::Remark> Suppressions::idle() {
  if (!State)
    return {};
  std::vector<Remark> All = State->Unlisted;
  covers("", State->Text.size());
  for (const clang::tooling::Diagnostic &Each : State->UnmatchedBlocks)
    All.push_back({Each.Message.FileOffset, Each.Message.Message});
  llvm::sort(All, [](const Remark &Left, const Remark &Right) {
    return Left.Offset < Right.Offset;
  });
  return All;
}

std::vector<SuppressionMark> Suppressions::marks() const {
  return State ? State->Listing : std::vector<SuppressionMark>();
}

} // namespace paddle_tidy
